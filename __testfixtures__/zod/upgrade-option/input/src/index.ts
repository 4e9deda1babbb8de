import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { zodToJsonSchema } from 'zod-to-json-schema';

export const server = new McpServer({ name: 'library', version: '1.0.0' });
const say = (value: unknown) => ({ content: [{ type: 'text' as const, text: JSON.stringify(value) }] });

const Loan = z.object({
  title: z.string({ required_error: 'Give a title', invalid_type_error: 'A title is text' }).min(1),
  days: z.number({ invalid_type_error: 'Days are a number' }),
  notes: z.record(z.string()),
  card: z.string().uuid(),
  due: z.coerce.date(),
  slug: z.string().trim().default(' none '),
  shelf: z.string().describe('Where it stands').nullable(),
});
const Stamp = z.object({ at: z.date() });
const report = { errors: ['not from zod'], required_error: 'nor this' };

server.tool('lend', Loan.shape, async args => say([args, report.errors]));
server.tool('describe', async () => say(zodToJsonSchema(Loan.pick({ title: true }))));
server.tool('check', async () => {
  try {
    return say(Stamp.parse({}));
  } catch (error) {
    if (error instanceof z.ZodError) return say(error.errors.map(issue => issue.message));
    throw error;
  }
});
