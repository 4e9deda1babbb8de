import { Client } from '@modelcontextprotocol/client';
import { z, ZodError } from 'zod';

// TODO(mcp-v2/error-class): A request whose signal was aborted beforehand now fails as a timeout, and not with the reason of the signal.
// Test signal.aborted instead, or call signal.throwIfAborted() before the request.
const isAbort = (error: unknown) => error instanceof Error && error.name === 'AbortError';

export async function call(client: Client, signal: AbortSignal) {
  try {
    await client.callTool({ name: 'a' }, { signal });
  } catch (error: any) {
    if (isAbort(error)) return 'stopped';
    // TODO(mcp-v2/error-class): A result that fails its schema is no longer a ZodError.
    // Also test for an SdkError whose code is SdkErrorCode.InvalidResult.
    if (error instanceof ZodError) return 'malformed';
    // TODO(mcp-v2/error-class): The errorCode of the client's OAuthError is now its code.
    // For errors of a client, import OAuthError from @modelcontextprotocol/client and compare its code.
    if (error.errorCode === 'invalid_grant') return 'log in';
    // TODO(mcp-v2/error-class): The v2 client has no error named InvalidClientError.
    // For errors of a client, import OAuthError from @modelcontextprotocol/client and compare its code.
    if (error.name === 'InvalidClientError') return 'register';
  }
}

export async function unaffected(client: Client, signal: AbortSignal, input: unknown) {
  try {
    await fetch('https://example.test', { signal });
    await client.callTool({ name: 'a' }, { timeout: 5 });
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'stopped';
  }
  try {
    return z.string().parse(input);
  } catch (error) {
    if (error instanceof ZodError) return 'no text';
  }
}
