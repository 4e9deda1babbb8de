import { McpServer, acceptedContent, inputRequired, inputResponse } from '@modelcontextprotocol/server';
import { z } from 'zod';

export function createServer(): McpServer {
  const server = new McpServer({ name: 'tables', version: '1.0.0' });

  // #region
  const Party = z.object({ guests: z.number() });

  server.registerTool('book', {}, async ctx => {
    const { inputResponses } = ctx.mcpReq;
    if (inputResponse(inputResponses, 'party').kind === 'missing') {
      const question = inputRequired.elicit({ message: 'For how many?', requestedSchema: Party });
      return inputRequired({ inputRequests: { party: question } });
    }
    const party = acceptedContent(inputResponses, 'party', Party);
    const text = party ? `Booked for ${party.guests}` : 'Not booked';
    return { content: [{ type: 'text', text }] };
  });
  // #endregion

  return server;
}
