import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

function createServer(): McpServer {
  const server = new McpServer({ name: 'lamp', version: '1.0.0' });
  const dim = server.registerTool('dim', {}, async () => say('dimmed'));
  dim.disable();
  server.registerTool('unlock', {}, async () => say(unlock()));

  /** Makes the second tool appear. */
  function unlock(): string {
    dim.enable();
    return 'unlocked';
  }

  return server;
}

serveStdio(createServer, { onerror: console.error });
