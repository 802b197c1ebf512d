import { isLocalOnly } from "@scarlet/client";
import { TriangleAlert } from "lucide-react";

export function LocalWarning({ origin }: { origin: string }) {
  if (!isLocalOnly(origin)) return null;
  return (
    <p className="flex gap-2.5 rounded-lg border border-gold/50 bg-gold/10 p-3 text-xs leading-relaxed">
      <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0 text-gold" />
      <span>
        <strong>This address works only on this machine.</strong> To let others in, start the server with{" "}
        <code>PUBLIC_URL</code> set to the address at which they reach it. Without a tunnel or a proxy, also set{" "}
        <code>HOST=0.0.0.0</code>.
      </span>
    </p>
  );
}
