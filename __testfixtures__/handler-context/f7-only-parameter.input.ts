import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

server.registerTool('a', {}, async extra => say(extra.requestId));
server.registerTool('b', {}, async ({ signal }) => say(signal.aborted));
server.registerResource('c', 'demo://c', {}, async (uri, extra) => ({
  contents: [{ uri: uri.href, text: String(extra.requestId) }],
}));
