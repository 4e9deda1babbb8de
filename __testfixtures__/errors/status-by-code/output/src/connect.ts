import { readFile } from 'node:fs/promises';
import {
  Client,
  InsufficientScopeError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SseError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';

const isServerFault = (status: number) => status >= 500;
/** The HTTP status of a failed request, or -1 for an unexpected content type. Other errors keep their code. */
function httpStatusOf(error: unknown): number {
  if (error instanceof SdkHttpError) return error.status;
  if (error instanceof InsufficientScopeError) return 403;
  if (error instanceof SdkError && error.code === SdkErrorCode.ClientHttpUnexpectedContent) return -1;
  return Number((error as { code?: unknown } | undefined)?.code);
}

const isRefusal = (error: { code: number }) => httpStatusOf(error) >= 400 && httpStatusOf(error) < 500;
const isMissingFile = (error: { code: number }) => error.code === 404;

/** A request that failed with an HTTP status, or whose reply has an unexpected content type. */
function isHttpError(error: unknown): error is SdkError | InsufficientScopeError {
  if (error instanceof SdkHttpError || error instanceof InsufficientScopeError) return true;
  return error instanceof SdkError && error.code === SdkErrorCode.ClientHttpUnexpectedContent;
}

export async function open(client: Client, url: URL) {
  try {
    await client.connect(new StreamableHTTPClientTransport(url));
  } catch (error: any) {
    if (error instanceof SseError && error.code === 401) return 'log in';
    if (error instanceof SdkHttpError && error.status === 404) return 'gone';
    if (isRefusal(error)) return 'try SSE';
    if (isServerFault(httpStatusOf(error))) return 'retry';
    // TODO(mcp-v2/error-class): The Streamable HTTP transport now puts the HTTP status in `status`, and a string in `code`.
    // Use SdkError for timeouts and closed connections, SdkHttpError for HTTP, ProtocolError for the rest.
    switch (error.code) {
      case 302:
      case 'ECONNREFUSED':
        return 'elsewhere';
    }
    if (isHttpError(error)) return `HTTP ${httpStatusOf(error)}`;
  }
}

export async function call(client: Client) {
  try {
    await client.callTool({ name: 'a' });
  } catch (error: any) {
    // TODO(mcp-v2/error-class): The Streamable HTTP transport now puts the HTTP status in `status`, and a string in `code`.
    // Use SdkError for timeouts and closed connections, SdkHttpError for HTTP, ProtocolError for the rest.
    const { code } = error;
    // TODO(mcp-v2/error-class): The Streamable HTTP transport now puts the HTTP status in `status`, and a string in `code`.
    // Use SdkError for timeouts and closed connections, SdkHttpError for HTTP, ProtocolError for the rest.
    if (typeof error.code === 'number' && error.code > 499) return 'retry';
    return code === 404 ? 'reconnect' : 'fail';
  }
}

export const settings = () => readFile('settings.json').catch(error => isMissingFile(error));
