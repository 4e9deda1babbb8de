import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

class CountingStdio extends StdioServerTransport {
  starts = 0;

  override start(): Promise<void> {
    this.starts++;
    return super.start();
  }
}

// The SDK drops the replies in flight when its input ends, so this input never does.
const transport = new CountingStdio(process.stdin.pipe(new PassThrough(), { end: false }));
serveStdio(() => new McpServer({ name: 'counted', version: '1.0.0' }), { transport, onerror: console.error });
