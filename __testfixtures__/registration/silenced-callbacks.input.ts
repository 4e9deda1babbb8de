import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { config, count } from './tools.js';

const server = new McpServer({ name: 'demo', version: '1.0.0' });

server.registerTool(
  'table',
  config,
  // @ts-expect-error The table mixes schemas.
  count,
);
server.tool(
  'legacy',
  { text: z.string() },
  // @ts-ignore
  count,
);
server.registerPrompt(
  'prompt',
  { argsSchema: { text: z.string() } },
  // @ts-expect-error
  count,
);
server.registerTool(
  'no-schema',
  { description: 'Both overloads fail at the callback.' },
  // @ts-expect-error
  count,
);
// @ts-expect-error
server.registerTool('one-line', config, count);
