// Serves one kind of server on each path of a free local port, and prints its address.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createMcpHandler, McpServer, Server } from '@modelcontextprotocol/server';
import * as v1 from './build-v1.mjs';
import * as v2 from './build-v2.mjs';

const sessions = new Map();

async function v1WithSessions(req, res) {
  const known = sessions.get(req.headers['mcp-session-id']);
  if (known) return known.handleRequest(req, res);
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    enableJsonResponse: true,
    onsessioninitialized: id => sessions.set(id, transport),
    onsessionclosed: id => sessions.delete(id),
  });
  await v1.build().connect(transport);
  await transport.handleRequest(req, res);
}

function echoesToken({ requestInfo }) {
  const token = requestInfo.headers.get('authorization').split(' ')[1];
  const server = new McpServer({ name: token, version: '1' });
  server.registerTool('whoami', { description: `Acts for ${token}` }, () => ({ content: [{ type: 'text', text: token }] }));
  return server;
}

const serve = factory => toNodeHandler(createMcpHandler(factory));
const echo = serve(echoesToken);
const routes = {
  '/v1': v1WithSessions,
  '/sessions': (_req, res) => res.end(String(sessions.size)),
  '/migrated': serve(v2.build),
  '/no-lists': serve(() => new Server({ name: 'bare', version: '1' }, { capabilities: { prompts: {}, resources: {} } })),
  '/private': (req, res) =>
    req.headers.authorization === 'Bearer right-token-0123'
      ? echo(req, res)
      : res.writeHead(401).end(`Unknown credentials ${req.headers.authorization}`),
  '/hangs': () => {},
};

const server = createServer((req, res) => routes[req.url](req, res));
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
