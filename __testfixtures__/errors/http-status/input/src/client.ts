import { SseError } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

export const isGone = (error: unknown) => error instanceof StreamableHTTPError && error.code === 404;

export function statusOf(error: unknown) {
  if (error instanceof SseError && error.code === 401) return error.code;
  if (!(error instanceof StreamableHTTPError)) return undefined;
  const { code } = error;
  return code;
}

export const label = (error: StreamableHTTPError) => `HTTP ${error.code}`;
export const refuse = () => new StreamableHTTPError(401, 'Who are you?');
export const fail = (status: number) => new StreamableHTTPError(status, 'Failed');

export function statusByFlag(error: unknown) {
  const isHttp = error instanceof StreamableHTTPError;
  return isHttp ? error.code : null;
}
