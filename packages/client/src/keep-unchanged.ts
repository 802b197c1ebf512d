const hasParts = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Gives what equals `next`, made of the parts of `known` wherever they are the same. Both are plain data. */
export function keepUnchanged<T>(known: unknown, next: T): T {
  if (!hasParts(known) || !hasParts(next) || Array.isArray(known) !== Array.isArray(next)) return next;
  const parts = Object.entries(next).map(
    ([key, part]) => [key, Object.hasOwn(known, key) ? keepUnchanged(known[key], part) : part] as const,
  );
  const same = parts.length === Object.keys(known).length && parts.every(([key, part]) => known[key] === part);
  if (same) return known as T;
  return (Array.isArray(next) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T;
}
