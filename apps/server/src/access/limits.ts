const DEFAULTS = {
  /** For each seat, with room for a burst of two seconds' worth. */
  commandsPerSecond: 50,
  gesturesPerSecond: 60,
  /** For each address. */
  failedKeysPerMinute: 30,
  messageBytes: 1_000_000,
  messageDepth: 40,
  /** How much may wait to be sent to one socket before it is dropped. */
  backlogBytes: 4_000_000,
  /** How long a table that nobody watches stays in memory. */
  idleSeconds: 60,
  /** How long those at a server that has gone silent still count as present. */
  presenceSeconds: 10,
  /** How long the autopilot lets a roll or a move sink in. */
  autopilotMs: 900,
  /** On disk for each table, tiles included. */
  pictureMegabytes: 5000,
};

export type Limits = typeof DEFAULTS;

/** `chosen` wins over the environment, where `commandsPerSecond` is `LIMIT_COMMANDS_PER_SECOND`. */
export function resolveLimits(chosen: Partial<Limits> = {}): Limits {
  const fromEnvironment = Object.keys(DEFAULTS).flatMap((name) => {
    const variable = `LIMIT_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
    const text = process.env[variable];
    if (!text) return [];
    if (!(Number(text) >= 1)) throw new Error(`${variable} must be a number of at least 1, not "${text}".`);
    return [[name, Number(text)]];
  });
  return { ...DEFAULTS, ...Object.fromEntries(fromEnvironment), ...chosen };
}
