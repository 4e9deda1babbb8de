import { SdkError, SdkErrorCode } from '@modelcontextprotocol/client';

// #region
export function isTimeout(error: unknown): boolean {
  return error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;
}
// #endregion
