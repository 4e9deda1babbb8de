import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';

function trace(transport: Transport): void {
  transport.onmessage = message => console.error(message);
}

export function traceHttp(transport: StreamableHTTPServerTransport): void {
  trace(transport);
}

const pipe = new StdioServerTransport();
trace(pipe);
await new McpServer({ name: 'traced', version: '1.0.0' }).connect(pipe);
