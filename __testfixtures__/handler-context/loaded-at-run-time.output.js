import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

const server = new McpServer({ name: 'demo', version: '1.0.0' });

// TODO(mcp-v2/handler-context): If this is a handler's context, its signal is now at mcpReq.signal.
// Read ctx.mcpReq (signal, id, _meta, send, notify) and ctx.http (authInfo, req) instead.
export const run = async (_args, extra) => ({ content: [], stopped: extra.signal.aborted });
export const download = options => fetch('http://localhost/', { signal: options.signal });

for (const name of process.argv.slice(2)) {
  const plugin = await import(`./plugins/${name}.js`);
  server.registerTool(name, plugin.config, plugin.run);
}
