/** The system's name for what went wrong, such as "EADDRINUSE". */
export const codeOf = (error: unknown) => (error instanceof Error && "code" in error ? String(error.code) : undefined);

/** A refused connection to a name with several addresses has a code but no message. */
export const reasonOf = (error: unknown) => (error instanceof Error && error.message) || codeOf(error) || String(error);
