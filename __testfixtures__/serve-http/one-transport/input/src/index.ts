import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import express from 'express';
import { transport } from './transport.js';

let asked = 0;
const server = new McpServer({ name: 'demo', version: '1.0.0' }, { capabilities: { logging: {} } });
server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: String(++asked) }] }));
server.registerTool('chat', {}, async () => {
  await server.sendLoggingMessage({ level: 'info', data: 'during' });
  setTimeout(() => void server.sendLoggingMessage({ level: 'info', data: 'after' }), 10);
  return { content: [{ type: 'text', text: 'done' }] };
});
server.server.onclose = () => process.exit(7);
await server.connect(transport);

const app = express();
app.all('/mcp', express.json(), (req, res) => void transport.handleRequest(req, res, req.body));
app.post('/say', async (_req, res) => res.json(await server.sendLoggingMessage({ level: 'info', data: 'said' })));
app.listen(Number(process.env.PORT), '127.0.0.1');
process.on('SIGTERM', () => void server.close());
