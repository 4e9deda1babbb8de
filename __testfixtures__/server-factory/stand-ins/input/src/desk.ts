import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const text = (value: unknown) => ({ content: [{ type: 'text' as const, text: String(value) }] });

let desk: McpServer | undefined;

/** One for the process, built when it is first asked for. */
export function getDesk(): McpServer {
  desk ??= buildDesk();
  return desk;
}

function buildDesk(): McpServer {
  const server = new McpServer(
    { name: 'desk', version: '1.0.0' },
    { instructions: 'Take a number.', capabilities: { logging: {} } },
  );
  const waiting: (() => void)[] = [];

  // It answers once four callers are in it at the same time.
  server.registerTool('meet', { inputSchema: { name: z.string() } }, async ({ name }) => {
    await new Promise<void>(resolve => {
      if (waiting.push(resolve) === 4) for (const resume of waiting.splice(0)) resume();
    });
    await server.sendLoggingMessage({ level: 'info', data: name });
    return text(`${name} ${server.server.getClientCapabilities()?.elicitation ? 'can' : 'cannot'} answer`);
  });

  server.registerTool('confirm', {}, async () => {
    const answer = await server.server.elicitInput({
      message: 'Who is there?',
      requestedSchema: { type: 'object', properties: { name: { type: 'string' } } },
    });
    return text(answer.content?.name);
  });
  return server;
}
