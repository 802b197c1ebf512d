/** The ways in which a run can fail. */
export const FINDINGS = {
  lost: "acknowledged, but not in the log at that number",
  doubled: "in the log more than once",
  refused: "refused or never sent, but in the log",
  torn: "half applied",
  gap: "missing from the log's numbering",
  split: "logs that differ between nodes",
  phantom: "shown to a viewer, but not in the log",
  missed: "not shown to a viewer, or out of order",
  astray: "viewers' states that differ from a fresh fold",
  mishap: "crashes and errors of a server's own",
};

export interface Finding {
  kind: keyof typeof FINDINGS;
  what: string;
}
