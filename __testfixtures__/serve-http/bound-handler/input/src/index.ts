import { createServer } from 'node:http';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';

const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
const handleRequest = transport.handleRequest.bind(transport);

let asked = 0;
const server = new McpServer({ name: 'demo', version: '1.0.0' });
server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: String(++asked) }] }));
await server.connect(transport);

createServer(handleRequest).listen(Number(process.env.PORT), '127.0.0.1');
