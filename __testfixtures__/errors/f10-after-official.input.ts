import { ProtocolError, SdkErrorCode } from '@modelcontextprotocol/client';

export function isSlow(error: unknown) {
  if (error instanceof ProtocolError) {
    if (error.code === SdkErrorCode.RequestTimeout) return true;
  }
  return false;
}

export const isReply = (error: unknown) => error instanceof ProtocolError;
export const timeout = () => new ProtocolError(SdkErrorCode.RequestTimeout, 'Too slow');
