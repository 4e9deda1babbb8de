import { getSystemErrorMap } from 'node:util';

/** The cause in a few words, such as "permission denied", without the absolute path that Node puts in its message. */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
