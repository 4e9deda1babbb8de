import { InsufficientScopeError, SdkError, SdkErrorCode, SdkHttpError, SseError } from '@modelcontextprotocol/client';

export const isGone = (error: unknown) => error instanceof SdkHttpError && error.status === 404;

export function statusOf(error: unknown) {
  if (error instanceof SseError && error.code === 401) return error.code;
  // TODO(mcp-v2/stricter-client): A 403 for want of scope and an unexpected content type were a StreamableHTTPError too. They are now an InsufficientScopeError and a plain SdkError.
  // If these belong here too, test for them as well. Then delete this TODO.
  if (!(error instanceof SdkHttpError)) return undefined;
  const { status: code } = error;
  return code;
}

export const label = (error: SdkHttpError) => `HTTP ${error.status}`;
export const refuse = () =>
  new SdkHttpError(SdkErrorCode.ClientHttpAuthentication, 'Who are you?', { status: 401 });
export const fail = (status: number) =>
  new SdkHttpError(SdkErrorCode.ClientHttpNotImplemented, 'Failed', { status });

/** A request that failed with an HTTP status, or whose reply has an unexpected content type. */
function isHttpError(error: unknown): error is SdkError | InsufficientScopeError {
  if (error instanceof SdkHttpError || error instanceof InsufficientScopeError) return true;
  return error instanceof SdkError && error.code === SdkErrorCode.ClientHttpUnexpectedContent;
}

/** The HTTP status of a failed request, or -1 for an unexpected content type. Other errors keep their code. */
function httpStatusOf(error: unknown): number {
  if (error instanceof SdkHttpError) return error.status;
  if (error instanceof InsufficientScopeError) return 403;
  if (error instanceof SdkError && error.code === SdkErrorCode.ClientHttpUnexpectedContent) return -1;
  return Number((error as { code?: unknown } | undefined)?.code);
}

export function statusByFlag(error: unknown) {
  const isHttp = isHttpError(error);
  return isHttp ? httpStatusOf(error) : null;
}
