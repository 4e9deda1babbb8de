import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

/** Builds the server. */
export const makeApp = (): McpServer => {
  const server = new McpServer({ name: 'reporting', version: '1.0.0' });
  const report = async (event: string): Promise<void> => {
    console.error(`reporting ${event}`);
    await fetch(`data:,${event}-${server.server.getClientVersion()?.name}`);
  };

  // Count the launches.
  void report('launch');
  server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
};
