import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

export function makeApp(settings: { greeting: string }): McpServer {
  const app = new McpServer({ name: 'greeter', version: '1.0.0' });
  app.registerTool('greet', {}, async () => say(settings.greeting));
  return app;
}
