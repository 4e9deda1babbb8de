import { Client, ProtocolError, ProtocolErrorCode, SdkError, SdkErrorCode } from '@modelcontextprotocol/client';

const RETRIED = [SdkErrorCode.RequestTimeout, SdkErrorCode.ConnectionClosed];

export async function nested(client: Client) {
  try {
    await client.ping();
  } catch (error) {
    if (error instanceof SdkError) {
      if (error.code === SdkErrorCode.RequestTimeout) return 'slow';
    }
    if (error instanceof ProtocolError && error.code === ProtocolErrorCode.MethodNotFound) return 'old';
    if (error instanceof SdkError && RETRIED.includes(error.code)) return 'again';
  }
}

/** An error reply, a closed connection or a timeout. */
function isMcpError(error: unknown): error is ProtocolError | SdkError {
  if (error instanceof SdkError) {
    return error.code === SdkErrorCode.ConnectionClosed || error.code === SdkErrorCode.RequestTimeout;
  }
  return error instanceof ProtocolError;
}

export function describe(error: unknown) {
  if (!isMcpError(error)) return 'other';
  switch (error.code) {
    case SdkErrorCode.ConnectionClosed:
      return 'closed';
    case ProtocolErrorCode.InvalidParams:
      return 'invalid';
    default:
      return `failed with ${error.code}`;
  }
}

export async function bare(client: Client) {
  try {
    await client.request({ method: 'tools/list' });
  } catch (error) {
    if (isMcpError(error)) console.error(error.code, error.message);
    else throw error;
  }
}

export const isSlow = (error: unknown) => (error as ProtocolError | SdkError).code === SdkErrorCode.RequestTimeout;

export function giveUp(): never {
  throw new SdkError(SdkErrorCode.RequestTimeout, 'Gave up');
}
