import type { Power } from "@scarlet/events";
import { describePower, type Said } from "./describe.ts";

function Lines({ lines }: { lines: Said[] }) {
  return (
    <ul className="grid list-disc gap-0.5 pl-4 wrap-anywhere marker:text-scarlet/70">
      {lines.map(({ text, under }, index) => (
        <li key={index}>
          {text}
          {under?.length ? <Lines lines={under} /> : null}
        </li>
      ))}
    </ul>
  );
}

/** What the table does with an entry, in plain English. */
export function Summary({ power, among }: { power: Power; among: Power[] }) {
  const names = Object.fromEntries([...among, power].map(({ id, name }) => [id, name]));
  return <Lines lines={describePower(power, names)} />;
}
