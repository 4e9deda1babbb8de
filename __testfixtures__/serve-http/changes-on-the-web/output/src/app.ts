import { McpServer, WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';
import { connectEitherEra, DualEraWebTransport, listenersOf, notifyListeners } from './mcp-compat.js';

const open = new Map<string, { server: McpServer; transport: WebStandardStreamableHTTPServerTransport }>();

export async function handle(request: Request): Promise<Response> {
  const known = open.get(request.headers.get('mcp-session-id') ?? '');
  if (known) return known.transport.handleRequest(request);
  const server = new McpServer({ name: 'demo', version: '1.0.0' }, { capabilities: { tools: { listChanged: true } } });
  const transport: WebStandardStreamableHTTPServerTransport = new DualEraWebTransport({
    sessionIdGenerator: () => crypto.randomUUID(),
    onsessioninitialized: id => {
      open.set(id, { server, transport });
    },
    bus: listenersOf(open),
  });
  await connectEitherEra(server, transport);
  return transport.handleRequest(request);
}

export function announce(): void {
  for (const { server } of open.values()) server.sendToolListChanged();
  notifyListeners(open, { kind: 'tools_list_changed' });
}
