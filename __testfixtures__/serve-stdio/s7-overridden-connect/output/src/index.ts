import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import type { Transport } from '@modelcontextprotocol/server';

class Timed extends McpServer {
  override async connect(transport: Transport): Promise<void> {
    process.title = 'timed';
    // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because a subclass overrides connect, which serveStdio calls with a transport of its own.
    // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
    await super.connect(transport);
  }
}

await new Timed({ name: 'timed', version: '1.0.0' }).connect(new StdioServerTransport());
