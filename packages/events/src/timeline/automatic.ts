/** The key of a die or a question that the round brings by itself. It belongs to that round, and to no action. */
export const automaticKey = (clock: number, key: string): string => `@${clock} ${key}`;

export const isAutomatic = (key: string): boolean => key.startsWith("@");
