import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { z, ZodError } from 'zod';

const isAbort = (error: unknown) => error instanceof Error && error.name === 'AbortError';

export async function call(client: Client, signal: AbortSignal) {
  try {
    await client.callTool({ name: 'a' }, undefined, { signal });
  } catch (error: any) {
    if (isAbort(error)) return 'stopped';
    if (error instanceof ZodError) return 'malformed';
    if (error.errorCode === 'invalid_grant') return 'log in';
    if (error.name === 'InvalidClientError') return 'register';
  }
}

export async function unaffected(client: Client, signal: AbortSignal, input: unknown) {
  try {
    await fetch('https://example.test', { signal });
    await client.callTool({ name: 'a' }, undefined, { timeout: 5 });
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'stopped';
  }
  try {
    return z.string().parse(input);
  } catch (error) {
    if (error instanceof ZodError) return 'no text';
  }
}
