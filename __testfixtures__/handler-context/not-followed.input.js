import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { authorize, fingerprint } from 'gatekeeper';

const server = new McpServer({ name: 'demo', version: '1.0.0' });

const load = options => fetch('http://localhost/', { signal: options.signal });
const tenantOf = request => request.headers['x-tenant'];

server.registerTool('a', {}, async extra => {
  console.error('called with', extra);
  await authorize({ extra });
  await load(extra);
  return { content: [], seen: fingerprint(extra.requestInfo), tenant: tenantOf(extra.requestInfo) };
});

export const pick = key => server.registerTool(key, {}, extra => extra[key]);
export const warmUp = signal => load({ signal, retries: 3 });
export const route = (req, res) => res.end(tenantOf(req));
