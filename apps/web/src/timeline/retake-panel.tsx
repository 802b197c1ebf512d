import { fetchRetake, type Line, wishOf } from "@scarlet/client";
import { type Attempt, type Command, CreatureCommand, type Retake } from "@scarlet/events";
import { clsx } from "clsx";
import { Dices, FastForward, X } from "lucide-react";
import { type MouseEvent, useEffect, useState } from "react";
import { Button, IconButton } from "../controls/button.tsx";
import { send } from "../table/send.ts";
import { session } from "../table/session.ts";
import { useSending, useTable } from "../table/store.ts";
import { useAnswer } from "./use-answer.ts";
import { linesOf, namingWith } from "./words.ts";

const askRetake = () => fetchRetake(session().connection.link);

const isResult = (line: Line) => line.kind === "roll" || line.kind === "note";

function titleOf({ command }: Attempt, before: Line[], names: Retake["names"]): string {
  const action = CreatureCommand.safeParse(command?.type === "overrule" ? command.command : command).data;
  if (action) return wishOf(action, namingWith(names)).replace(/^to let/, "Let");
  if (command?.type === "endFight") return "End the fight";
  return before[0]?.text ?? "A change by the DM";
}

/** One side of a difference. Lines that the other side lacks stand out. */
function Version({ title, lines, others }: { title: string; lines: Line[]; others: Line[] }) {
  return (
    <section aria-label={title} className="min-w-0 rounded-lg border bg-ink p-2 text-xs">
      <h3 className="eyebrow mb-1">{title}</h3>
      <ul className="grid gap-1">
        {lines.map(({ text }, index) => (
          <li
            key={index}
            className={others.some((other) => other.text === text) ? "text-muted" : "border-l-2 border-gold pl-1.5"}
          >
            {text}
          </li>
        ))}
        {lines.length === 0 && <li className="text-muted">Nothing happens.</li>}
      </ul>
    </section>
  );
}

function Offer({ retake: { tip, left, alike, next, names }, current }: { retake: Retake; current: boolean }) {
  const sending = useSending();
  const { seq, through, verdict, reason } = next;
  const [before = [], now = []] = [next.before, next.now].map((events) =>
    linesOf({ events }, namingWith(names)).filter(isResult),
  );
  // The second half of a double click would land on the action after this one.
  const does = (command: Command) => ({
    disabled: sending || !current,
    onClick: ({ detail }: MouseEvent) => detail <= 1 && send(command),
  });
  const heading = {
    same: `${left} undone · correct, then replay`,
    different: "This comes out differently",
    refused: "This can no longer be done",
  }[verdict];
  return (
    <section
      aria-label="Correct and replay"
      className="grid grid-cols-1 gap-2 border-b border-gold/50 bg-gold/8 p-2.5 lg:rounded-t-[inherit]"
    >
      <div className="flex flex-wrap items-center gap-2">
        <div role="status" className="min-w-0 flex-1 basis-56 pl-1">
          <h2 className={clsx("eyebrow", verdict === "same" ? "text-gold" : "text-scarlet")}>
            {heading}
            {verdict !== "same" && left > 1 && ` · ${left - 1} more after it`}
          </h2>
          <p className="truncate">
            {verdict === "same" && <span className="text-muted">Next: </span>}
            {titleOf(next, before, names)}
          </p>
          {reason && <p className="text-xs text-muted">{verdict === "refused" ? reason : `It now asks: ${reason}`}</p>}
        </div>
        <div className="flex flex-wrap items-center gap-1.5">
          {verdict === "same" && (
            <>
              <Button size="small" tone="primary" icon={FastForward} {...does({ type: "retake", seq, how: "all" })}>
                {alike < left ? `Replay ${alike} with the same dice` : "Replay all with the same dice"}
              </Button>
              {left > 1 && (
                <Button size="small" {...does({ type: "retake", seq, how: "one" })}>
                  One
                </Button>
              )}
            </>
          )}
          {verdict === "different" && (
            <Button size="small" tone="primary" {...does({ type: "retake", seq, how: "anyway" })}>
              Go on
            </Button>
          )}
          <Button size="small" {...does({ type: "offerRetake", tip, after: left > 1 ? through : tip })}>
            Skip
          </Button>
          {verdict !== "refused" && next.now.some(({ type }) => type === "rolled") && (
            <Button size="small" icon={Dices} {...does({ type: "retake", seq, how: "fresh" })}>
              Fresh dice
            </Button>
          )}
          <IconButton size="small" icon={X} label="Drop the rest" {...does({ type: "offerRetake", tip, after: tip })} />
        </div>
      </div>
      {verdict === "different" && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do.
        <div tabIndex={0} className="grid max-h-[17dvh] grid-cols-2 items-start gap-2 overflow-y-auto lg:max-h-56">
          <Version title="Then" lines={before} others={now} />
          <Version title="Now" lines={now} others={before} />
        </div>
      )}
    </section>
  );
}

function Asking({ onNothing }: { onNothing(asOf: number): void }) {
  const { answer, asOf } = useAnswer(askRetake);
  const seq = useTable((table) => table.seq);
  useEffect(() => {
    if (answer === null && asOf !== undefined) onNothing(asOf);
  }, [answer, asOf, onNothing]);
  return answer && <Offer retake={answer} current={asOf === seq} />;
}

/** The server keeps the offer. Once it has said that there is none, only a new view or an offer by hand asks again. */
export default function RetakePanel() {
  const [noneAt, setNoneAt] = useState(-1);
  const [stirredAt, setStirredAt] = useState(0);
  useEffect(() => {
    const { connection } = session();
    const stops = [
      connection.on("view", ({ seq }) => setStirredAt(seq)),
      connection.on("commit", ({ seq, events }) => events[0]?.type === "retakeOffered" && setStirredAt(seq)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return stirredAt > noneAt && <Asking onNothing={setNoneAt} />;
}
