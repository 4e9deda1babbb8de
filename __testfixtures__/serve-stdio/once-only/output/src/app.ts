import { McpServer } from '@modelcontextprotocol/server';

let hasStarted = false;

/** Builds the server. */
export const makeApp = (): McpServer => {
  const server = new McpServer({ name: 'reporting', version: '1.0.0' });
  const report = async (event: string): Promise<void> => {
    console.error(`reporting ${event}`);
    await fetch(`data:,${event}-${server.server.getClientVersion()?.name}`);
  };

  // serveStdio may build the server again, and this has to run once.
  if (!hasStarted) {
    hasStarted = true;
    // Count the launches.
    void report('launch');
  }
  server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
};
