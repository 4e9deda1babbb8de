import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

for (const path of process.argv.slice(2)) {
  const plugin = await import(path);
  server.registerTool(plugin.name, plugin.config, plugin.run);
  server.registerTool(...plugin.alias);
  plugin.register(server);
}
