import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { config, count } from './tools.js';

const server = new McpServer({ name: 'demo', version: '1.0.0' });

// TODO(mcp-v2/registration): v2 reports a callback that does not fit at the call, out of reach of the @ts- comment above it.
// Move that comment to the line that the compiler now reports. If it reports none, waive this TODO.
server.registerTool(
  'table',
  config,
  // @ts-expect-error The table mixes schemas.
  count,
);
// TODO(mcp-v2/registration): v2 reports a callback that does not fit at the call, out of reach of the @ts- comment above it.
// Move that comment to the line that the compiler now reports. If it reports none, waive this TODO.
server.registerTool(
  'legacy',
  { inputSchema: { text: z.string() } },
  // @ts-ignore
  count,
);
// TODO(mcp-v2/registration): v2 reports a callback that does not fit at the call, out of reach of the @ts- comment above it.
// Move that comment to the line that the compiler now reports. If it reports none, waive this TODO.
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
