import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';

declare function report(code: number): void;

export async function open(client: Client, url: URL) {
  try {
    await client.connect(new StreamableHTTPClientTransport(url));
  } catch (error) {
    if ((error as { code?: unknown }).code === 401) return 'log in';
    if ((error as { code?: unknown }).code === -32001) return 'slow';
    if ((error as Error).name === 'McpError') return 'refused';
    if (error instanceof McpError) report(error.code);
    report(ErrorCode.ConnectionClosed);
  }
}

export const isTimeoutCode = (code: number) => code === ErrorCode.RequestTimeout;
