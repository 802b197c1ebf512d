export interface Findings {
  /** Printed as a table: each row's label, then its columns. */
  rows: Record<string, Record<string, number>>;
  /** Printed below it, and gathered into the last line by `--json`. */
  figures: Record<string, number>;
}

export interface Suite {
  name: string;
  about: string;
  run(rounds: number): Promise<Findings>;
}
