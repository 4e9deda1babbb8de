import { SseError, SdkHttpError, SdkErrorCode } from '@modelcontextprotocol/client';

export const isGone = (error: unknown) => error instanceof SdkHttpError && error.status === 404;

export function statusOf(error: unknown) {
  if (error instanceof SseError && error.code === 401) return error.code;
  if (!(error instanceof SdkHttpError)) return undefined;
  const { status: code } = error;
  return code;
}

export const label = (error: SdkHttpError) => `HTTP ${error.status}`;
export const refuse = () => new SdkHttpError(SdkErrorCode.ClientHttpAuthentication, 'Who are you?', { status: 401 });
export const fail = (status: number) => new SdkHttpError(SdkErrorCode.ClientHttpNotImplemented, 'Failed', { status });

export function statusByFlag(error: unknown) {
  const isHttp = error instanceof SdkHttpError;
  return isHttp ? error.status : null;
}
