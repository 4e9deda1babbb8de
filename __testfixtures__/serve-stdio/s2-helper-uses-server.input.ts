import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

const server = new McpServer({ name: 'lamp', version: '1.0.0' });
const dim = server.registerTool('dim', {}, async () => say('dimmed'));
dim.disable();
server.registerTool('unlock', {}, async () => say(unlock()));

await server.connect(new StdioServerTransport());

/** Makes the second tool appear. */
function unlock(): string {
  dim.enable();
  return 'unlocked';
}
