import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const app = new McpServer({ name: 'dashboard', version: '1.0.0' });
let isOpen = false;
app.registerTool('open', {}, async () => ({ content: [{ type: 'text', text: String(isOpen) }] }));
// TODO(mcp-v2/handshake): 2026-07-28 has no handshake, so oninitialized would never run.
// Move the work to start-up, or into the handlers that need it.
app.server.oninitialized = () => {
  isOpen = true;
};

// TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of handshake at src/index.ts:9.
// Resolve or waive each TODO named here, then run mcp-v2-transforms again.
await app.connect(new StdioServerTransport());
