/** Wrong usage, or a refusal to start. The command prints the message as one line and exits with 2. */
export class UsageError extends Error {
  override name = 'UsageError';
}
