import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

let lastTable = 0;

export function createServer(): McpServer {
  const server = new McpServer({ name: 'tables', version: '1.0.0' });

  // #region
  server.registerTool('book', {}, async () => {
    const table = ++lastTable;
    const answer = await server.server.elicitInput({
      message: 'For how many?',
      requestedSchema: { type: 'object', properties: { guests: { type: 'number' } }, required: ['guests'] },
    });
    const text = answer.action === 'accept' ? `Table ${table} for ${answer.content?.guests}` : 'Not booked';
    return { content: [{ type: 'text', text }] };
  });
  // #endregion

  return server;
}
