import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';

const STREAM = '/sse';
const MESSAGES = '/sse/messages';
const sessions = new Map<string, SSEServerTransport>();

async function greetAll(): Promise<string> {
  for (const transport of sessions.values()) await transport.send({ jsonrpc: '2.0', method: 'notifications/hello' });
  return 'greeted';
}

function build(user: string): McpServer {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: user }] }));
  server.registerTool('greet', {}, async () => ({ content: [{ type: 'text', text: await greetAll() }] }));
  return server;
}

async function openStream(req: IncomingMessage, res: ServerResponse): Promise<void> {
  if (req.headers['x-open'] !== 'yes') return void res.writeHead(403).end();
  const transport = new SSEServerTransport(MESSAGES, res);
  sessions.set(transport.sessionId, transport);
  req.on('close', () => sessions.delete(transport.sessionId));
  await build(String(req.headers['x-user'])).connect(transport);
}

async function takeMessage(req: IncomingMessage, res: ServerResponse, url: URL): Promise<void> {
  res.setHeader('Cache-Control', 'no-store');
  const sessionId = url.searchParams.get('sessionId');
  if (!sessionId) return void res.writeHead(400).end();
  const transport = sessions.get(sessionId);
  if (!transport) return void res.writeHead(404).end();
  await transport.handlePostMessage(req, res);
}

createServer(async (req, res) => {
  const url = new URL(req.url ?? '/', 'http://localhost');
  if (req.method === 'OPTIONS' && url.pathname === STREAM) return void res.writeHead(204).end();
  if (!req.headers['x-user']) return void res.writeHead(401).end();

  if (req.method === 'GET' && url.pathname === STREAM) {
    await openStream(req, res);
    return;
  }
  if (req.method === 'GET' && url.pathname === '/count') {
    res.writeHead(200).end(JSON.stringify({ open: sessions.size }));
    return;
  }
  if (req.method === 'POST' && url.pathname === MESSAGES) {
    await takeMessage(req, res, url);
    return;
  }
  res.writeHead(404).end();
}).listen(Number(process.env.PORT), '127.0.0.1');
