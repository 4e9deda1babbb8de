import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

const describe = ({ extra }: { extra: { requestId: string | number } }) => String(extra.requestId);

server.registerTool('a', { inputSchema }, async (_args, extra) => say(describe({ extra })));
