/** A fault that the user can mend. It is shown without a stack. */
export class CommandError extends Error {}

export class UsageError extends CommandError {}

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;
