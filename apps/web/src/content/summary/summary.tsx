import { type Power, VARIABLES } from "@scarlet/events";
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
  const lines = describePower(power, names);
  const words = new Set(JSON.stringify(lines).match(/(?<![A-Za-z])[A-Z]+(?![A-Za-z])/g));
  const legend = Object.entries(VARIABLES).filter(([name]) => words.has(name));
  return (
    <div>
      <Lines lines={lines} />
      {legend.length > 0 && (
        <p className="mt-1 text-xs text-muted">{legend.map(([name, meaning]) => `${name} = ${meaning}`).join(" · ")}</p>
      )}
    </div>
  );
}
