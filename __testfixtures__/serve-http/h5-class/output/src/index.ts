import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { isInitializeRequest } from '@modelcontextprotocol/server';
import express from 'express';
import { build } from './build.js';
import { connectEitherEra, DualEraTransport, needsNewServer } from './mcp-compat.js';

interface Session {
  transport: NodeStreamableHTTPServerTransport;
  owner?: string;
  seenAt: number;
}

class Gateway {
  private readonly sessions = new Map<string, Session>();

  async post(req: express.Request, res: express.Response) {
    const id = req.get('mcp-session-id');
    if (id && this.sessions.has(id)) {
      const session = this.sessions.get(id)!;
      if (session.owner !== req.get('x-key')) return this.refuse(res, 403);
      session.seenAt = Date.now();
      return session.transport.handleRequest(req, res, req.body);
    }
    if (id || !(this.opensSession(req.body) || needsNewServer(req.body))) return this.refuse(res, 400);

    const transport = new DualEraTransport({ sessionIdGenerator: randomUUID });
    await connectEitherEra(build(), transport);
    await transport.handleRequest(req, res, req.body);
    if (transport.sessionId) {
      this.sessions.set(transport.sessionId, { transport, owner: req.get('x-key'), seenAt: Date.now() });
    }
  }

  async stream(req: express.Request, res: express.Response) {
    const session = this.sessions.get(req.get('mcp-session-id') ?? '');
    if (!session) return this.refuse(res, 404);
    if (!req.accepts('text/event-stream')) return this.refuse(res, 406);
    await session.transport.handleRequest(req, res);
  }

  private opensSession(body: unknown) {
    return Array.isArray(body) ? body.some(isInitializeRequest) : isInitializeRequest(body);
  }

  private refuse(res: express.Response, status: number) {
    if (!res.headersSent) res.status(status).end();
  }
}

const gateway = new Gateway();
const app = express();
app.use(express.json());
app.post('/mcp', (req, res) => gateway.post(req, res));
app.get('/mcp', (req, res) => gateway.stream(req, res));
app.listen(Number(process.env.PORT), '127.0.0.1');
