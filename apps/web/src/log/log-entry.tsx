import type { Entry } from "@scarlet/client";
import { isGameCommit } from "@scarlet/events";
import { clsx } from "clsx";
import { RotateCcw } from "lucide-react";
import { memo } from "react";
import { IconButton } from "../controls/button.tsx";
import { isDm, openTool, useTable } from "../table/store.ts";
import { LogLine } from "./log-line.tsx";

export const LogEntry = memo(function LogEntry({ entry }: { entry: Entry }) {
  const { seq, lines, abandoned } = entry;
  const dm = useTable(isDm);
  const replay = useTable(({ past }) => past && Math.sign(seq - past.seq));
  return (
    <article
      className={clsx(
        "group flex items-end border-l-2 py-0.5 pl-2.5 wrap-anywhere",
        dm ? "pr-0.5" : "pr-3",
        replay === 0 ? "border-gold bg-gold/10" : "border-transparent",
        (abandoned || replay === 1) && "opacity-55",
        abandoned && "line-through",
      )}
    >
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-1">
        {abandoned && <p className="sr-only">Undone:</p>}
        {lines.map((line, index) => (
          <LogLine key={index} line={line} seq={seq} />
        ))}
      </div>
      {dm && (
        <div className="flex w-7 shrink-0 justify-center pointer-coarse:w-9">
          {isGameCommit(entry) && (
            <IconButton
              size="small"
              icon={RotateCcw}
              label="Rewind to here"
              className="-my-1.5 group-hover:opacity-100 focus-visible:opacity-100 pointer-fine:opacity-30"
              onClick={() => openTool({ key: "rewind", seq })}
            />
          )}
        </div>
      )}
    </article>
  );
});
