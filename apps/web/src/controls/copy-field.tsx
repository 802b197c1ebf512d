import copy from "copy-to-clipboard";
import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { Button } from "./button.tsx";
import { Field, Input } from "./field.tsx";

export function CopyField({ label, hint, text }: { label: string; hint: string; text: string }) {
  const [copied, setCopied] = useState<boolean>();
  const problem =
    copied === false ? "This browser would not copy it. Select the text and copy it yourself." : undefined;
  return (
    <Field label={label} hint={hint} problem={problem}>
      {(id) => (
        <div className="flex gap-2">
          <Input id={id} readOnly value={text} onFocus={({ target }) => target.select()} className="text-muted" />
          <Button
            icon={copied ? Check : Copy}
            aria-label={`${copied ? "Copied" : "Copy"}: ${label}`}
            className="w-24"
            onClick={async () => setCopied(await copy(text))}
          >
            {copied ? "Copied" : "Copy"}
          </Button>
        </div>
      )}
    </Field>
  );
}
