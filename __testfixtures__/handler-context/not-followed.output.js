import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { authorize, fingerprint } from 'gatekeeper';

const server = new McpServer({ name: 'demo', version: '1.0.0' });

// TODO(mcp-v2/handler-context): A handler's context can get here, and its signal is now at mcpReq.signal.
// Read ctx.mcpReq (signal, id, _meta, send, notify) and ctx.http (authInfo, req) instead.
const load = options => fetch('http://localhost/', { signal: options.signal });
// TODO(mcp-v2/request-info): requestInfo is now a web Request, and this still reads it as a plain object.
// Check that the receiver calls headers.get(name) and takes url as a string, then delete this TODO.
const tenantOf = request => request.headers['x-tenant'];

server.registerTool('a', {}, async ctx => {
  console.error('called with', ctx);
  // TODO(mcp-v2/handler-context): The context goes to authorize, which may expect the flat v1 object.
  // Read ctx.mcpReq (signal, id, _meta, send, notify) and ctx.http (authInfo, req) instead.
  await authorize({ extra: ctx });
  await load(ctx);
  // TODO(mcp-v2/request-info): requestInfo is now a web Request, and the code that gets it here could not be followed.
  // Check that the receiver calls headers.get(name) and takes url as a string, then delete this TODO.
  return { content: [], seen: fingerprint(ctx.http?.req), tenant: tenantOf(ctx.http?.req) };
});

// TODO(mcp-v2/handler-context): This reads the context by a computed key, and most keys moved.
// Read ctx.mcpReq (signal, id, _meta, send, notify) and ctx.http (authInfo, req) instead.
export const pick = key => server.registerTool(key, {}, ctx => ctx[key]);
export const warmUp = signal => load({ signal, retries: 3 });
export const route = (req, res) => res.end(tenantOf(req));
