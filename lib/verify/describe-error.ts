import { ProtocolError, SdkError, SdkErrorCode, SdkHttpError } from '@modelcontextprotocol/client';

export function describeError(error: unknown): string {
  if (error instanceof ProtocolError) return `error ${error.code}: ${error.message}`;
  if (error instanceof SdkHttpError) {
    const { status, text } = error.data;
    const redirected = status >= 300 && status < 400;
    return [`HTTP ${status}`, redirected ? error.message : text].filter(Boolean).join(': ');
  }
  return error instanceof Error ? error.message : String(error);
}

/** The pinned client's way to say that the server does not offer the version. It does not say why. */
export function isVersionRefusal(error: unknown): boolean {
  return error instanceof SdkError && error.code === SdkErrorCode.EraNegotiationFailed;
}
