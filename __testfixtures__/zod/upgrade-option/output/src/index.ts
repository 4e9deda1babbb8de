import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

export const server = new McpServer({ name: 'library', version: '1.0.0' });
const say = (value: unknown) => ({ content: [{ type: 'text' as const, text: JSON.stringify(value) }] });

const Loan = z.object({
  title: z.string({ error: issue => (issue.input === undefined ? 'Give a title' : issue.code === 'invalid_type' ? 'A title is text' : undefined) }).min(1),
  days: z.number({ error: issue => (issue.input !== undefined && issue.code === 'invalid_type' ? 'Days are a number' : undefined) }),
  notes: z.record(z.string(), z.string()),
  // TODO(mcp-v2/zod-meaning): .uuid() accepts only RFC 9562 UUIDs in zod 4, where z.guid() is the old check.
  // Check this against zod 4 and adjust it, then delete this TODO.
  card: z.string().uuid(),
  // TODO(mcp-v2/zod-meaning): z.coerce.date() has no JSON Schema in zod 4, which fails tools/list.
  // Check this against zod 4 and adjust it, then delete this TODO.
  due: z.coerce.date(),
  // TODO(mcp-v2/zod-meaning): .default() is returned unparsed in zod 4.
  // Check this against zod 4 and adjust it, then delete this TODO.
  slug: z.string().trim().default(' none '),
  // TODO(mcp-v2/zod-meaning): .nullable() does not keep the description before it in zod 4.
  // Check this against zod 4 and adjust it, then delete this TODO.
  shelf: z.string().describe('Where it stands').nullable(),
});
const Stamp = z.object({ at: z.date() });
const report = { errors: ['not from zod'], required_error: 'nor this' };

server.registerTool('lend', { inputSchema: Loan }, async args => say([args, report.errors]));
server.registerTool('describe', {}, async () =>
  say(z.toJSONSchema(Loan.pick({ title: true }), { target: 'draft-7', io: 'input' })),
);
server.registerTool('check', {}, async () => {
  try {
    return say(Stamp.parse({}));
  } catch (error) {
    if (error instanceof z.ZodError) return say(error.issues.map(issue => issue.message));
    throw error;
  }
});
