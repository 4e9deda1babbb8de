import { createServer } from 'node:http';
import { McpServer } from '@modelcontextprotocol/server';
import { connectEachRequest, DualEraTransport } from './mcp-compat.js';

const transport = new DualEraTransport({ sessionIdGenerator: undefined });
const handleRequest = (...args: Parameters<typeof transport.handleRequest>) => transport.handleRequest(...args);

let asked = 0;
const server = new McpServer({ name: 'demo', version: '1.0.0' });
server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: String(++asked) }] }));
await connectEachRequest(server, transport);

createServer(handleRequest).listen(Number(process.env.PORT), '127.0.0.1');
