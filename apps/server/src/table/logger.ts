import { pino } from "pino";

/** Faults only, as JSON lines on stderr. Never hand it a request or a handshake: those hold keys. */
export const logger = pino(
  // A Redis error carries its whole command, whispers and all.
  { level: "warn", redact: { paths: ["err.command"], remove: true } },
  process.stderr,
);
