import {
  deserializeMessage,
  isJSONRPCErrorResponse,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from '@modelcontextprotocol/client';
import type { Call } from './snapshot';

export type Refusal = NonNullable<Call['refusal']>;

export function refusalOf(error: unknown): Refusal {
  if (error instanceof ProtocolError) return { code: error.code, message: error.message };
  if (error instanceof SdkHttpError) {
    const { status } = error.data;
    const text = String(error.data.text ?? '');
    // 2026-07-28 sends some protocol errors with these statuses, and the client then leaves the body unparsed.
    const inner = status === 400 || status === 404 ? protocolErrorIn(text) : undefined;
    return inner ?? { status, message: status >= 300 && status < 400 ? error.message : text };
  }
  return { message: error instanceof Error ? error.message : String(error) };
}

export function describeRefusal({ code, status, message }: Refusal): string {
  return [code !== undefined && `error ${code}`, status && `HTTP ${status}`, message].filter(Boolean).join(': ');
}

function protocolErrorIn(body: string): Refusal | undefined {
  try {
    const reply = deserializeMessage(body);
    return isJSONRPCErrorResponse(reply) ? { code: reply.error.code, message: reply.error.message } : undefined;
  } catch {
    return undefined;
  }
}

/** The pinned client's way to say that the server does not offer the version. It does not say why. */
export function isVersionRefusal(error: unknown): boolean {
  return error instanceof SdkError && error.code === SdkErrorCode.EraNegotiationFailed;
}

export function isTimeout(error: unknown): boolean {
  return error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;
}
