import { readFile } from 'node:fs/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SseError } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

const isServerFault = (status: number) => status >= 500;
const isRefusal = (error: { code: number }) => error.code >= 400 && error.code < 500;
const isMissingFile = (error: { code: number }) => error.code === 404;

export async function open(client: Client, url: URL) {
  try {
    await client.connect(new StreamableHTTPClientTransport(url));
  } catch (error: any) {
    if (error instanceof SseError && error.code === 401) return 'log in';
    if (error instanceof StreamableHTTPError && error.code === 404) return 'gone';
    if (isRefusal(error)) return 'try SSE';
    if (isServerFault(error?.code)) return 'retry';
    switch (error.code) {
      case 302:
      case 'ECONNREFUSED':
        return 'elsewhere';
    }
    if (error instanceof StreamableHTTPError) return `HTTP ${error.code}`;
  }
}

export async function call(client: Client) {
  try {
    await client.callTool({ name: 'a' });
  } catch (error: any) {
    const { code } = error;
    if (typeof error.code === 'number' && error.code > 499) return 'retry';
    return code === 404 ? 'reconnect' : 'fail';
  }
}

export const settings = () => readFile('settings.json').catch(error => isMissingFile(error));
