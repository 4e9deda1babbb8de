import { ProtocolError, SdkError, SdkErrorCode } from '@modelcontextprotocol/client';

export function isSlow(error: unknown) {
  if (error instanceof SdkError) {
    if (error.code === SdkErrorCode.RequestTimeout) return true;
  }
  return false;
}

export const isReply = (error: unknown) => error instanceof ProtocolError;
export const timeout = () => new SdkError(SdkErrorCode.RequestTimeout, 'Too slow');
