import type { Command, Commit } from "@scarlet/events";
import { digest } from "./digest.ts";
import type { Order } from "./evidence.ts";
import type { Finding } from "./findings.ts";

const keyOf = (seat: string | undefined, command: Command) => `${seat} ${digest(command)}`;

/**
 * Every order was sent until it had a definite answer, so the acknowledged ones and the log's commands must pair off
 * exactly. A commit does not hold its command's id, so one left over is told apart by what it resembles.
 */
export function* checkOrders(log: Commit[], orders: Order[]): Generator<Finding> {
  const unpaired = new Map(log.flatMap(({ seq, by, command }) => (command ? [[seq, keyOf(by, command)]] : [])));
  const [accepted, refused] = [new Set<string>(), new Set<string>()];

  for (const { seat, command, answers } of orders) {
    const key = keyOf(seat, command);
    const seqs = [...new Set(answers.flatMap((ack) => (ack.ok ? ack.seq : [])))];
    (seqs.length > 0 ? accepted : refused).add(key);
    const kept = seqs.filter((seq) => unpaired.get(seq) === key && unpaired.delete(seq));
    if (kept.length > 1) yield { kind: "doubled", what: `One ${command.type} is commits ${kept.join(" and ")}.` };
    if (kept.length < seqs.length)
      yield { kind: "lost", what: `A ${command.type} was acknowledged as commit ${seqs.join(" and ")}.` };
  }

  for (const [seq, key] of unpaired) {
    const kind = accepted.has(key) && !refused.has(key) ? "doubled" : "refused";
    yield { kind, what: `No acknowledgement accounts for commit ${seq}, a ${log[seq - 1]?.command?.type}.` };
  }
}
