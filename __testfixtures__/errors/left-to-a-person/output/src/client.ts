import {
  Client,
  InsufficientScopeError,
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';

declare function report(code: number): void;

/** An error reply, a closed connection or a timeout. */
function isMcpError(error: unknown): error is ProtocolError | SdkError {
  if (error instanceof SdkError) {
    return error.code === SdkErrorCode.ConnectionClosed || error.code === SdkErrorCode.RequestTimeout;
  }
  return error instanceof ProtocolError;
}

/** The HTTP status of a failed request, or -1 for an unexpected content type. Other errors keep their code. */
function httpStatusOf(error: unknown): number {
  if (error instanceof SdkHttpError) return error.status;
  if (error instanceof InsufficientScopeError) return 403;
  if (error instanceof SdkError && error.code === SdkErrorCode.ClientHttpUnexpectedContent) return -1;
  return Number((error as { code?: unknown } | undefined)?.code);
}

export async function open(client: Client, url: URL) {
  try {
    await client.connect(new StreamableHTTPClientTransport(url));
  } catch (error) {
    if (httpStatusOf(error) === 401) return 'log in';
    // TODO(mcp-v2/error-class): What the SDK threw with the code -32001 now has the code SdkErrorCode.RequestTimeout.
    // Use SdkError for timeouts and closed connections, SdkHttpError for HTTP, ProtocolError for the rest.
    if ((error as { code?: unknown }).code === -32001) return 'slow';
    // TODO(mcp-v2/error-class): No error of v2 has the name McpError.
    // Use SdkError for timeouts and closed connections, SdkHttpError for HTTP, ProtocolError for the rest.
    if ((error as Error).name === 'McpError') return 'refused';
    // TODO(mcp-v2/error-class): This code is a string after a timeout or a closed connection, where v1 had -32001 or -32000.
    // Use SdkError for timeouts and closed connections, SdkHttpError for HTTP, ProtocolError for the rest.
    if (isMcpError(error)) report(error.code);
    // TODO(mcp-v2/error-class): ConnectionClosed is now the string SdkErrorCode.ConnectionClosed on a caught error, and -32000 only in a reply.
    // Use SdkError for timeouts and closed connections, SdkHttpError for HTTP, ProtocolError for the rest.
    report(ProtocolErrorCode.ConnectionClosed);
  }
}

// TODO(mcp-v2/error-class): SdkErrorCode.RequestTimeout is a string, and the type that it meets here is numeric.
// Use SdkError for timeouts and closed connections, SdkHttpError for HTTP, ProtocolError for the rest.
export const isTimeoutCode = (code: number) => code === SdkErrorCode.RequestTimeout;
