// Runs the source of a schema under zod 3 and zod 4, and asks the codemod what it makes of that source.
import { z as z4 } from 'zod';
import { zodToJsonSchema } from 'zod-to-json-schema';
import { z as z3 } from 'zod3';
import { migrate } from '../lib/index';
import { makeTree } from './project-tree';

export const MAJORS = [z3, z4] as const;

type Zod = (typeof MAJORS)[number];
type Listing = { required?: string[]; properties: { field: Record<string, unknown> } };

export const build = (z: Zod, field: string) => new Function('z', `return z.object({ field: ${field} })`)(z);

/** What a handler gets for each input. `undefined` stands for a missing key. */
export function answersOf(z: Zod, field: string, inputs: unknown[]): unknown {
  try {
    const schema = build(z, field);
    return inputs.map(input => {
      const result = schema.safeParse(input === undefined ? {} : { field: input });
      return result.success ? { ...result.data } : 'refused';
    });
  } catch {
    return 'throws';
  }
}

/** What a caller relies on. The dialect around it differs anyway. */
export function listingOf(z: Zod, field: string): unknown {
  try {
    const schema = build(z, field);
    const listing =
      z === z3 ? zodToJsonSchema(schema, { pipeStrategy: 'input' }) : z4.toJSONSchema(schema, { io: 'input' });
    const { required = [], properties } = listing as Listing;
    const { description, default: fallback, readOnly } = properties.field;
    return { required, description, fallback, readOnly };
  } catch {
    return 'cannot be listed';
  }
}

/** The fields that `--zod upgrade` moves without a TODO, when a tool lists each or when none does. */
export async function takenForSame(fields: string[], use: 'listed' | 'unlisted' = 'listed'): Promise<string[]> {
  const head = [
    "import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';",
    "import { z } from 'zod';",
    'const server = new McpServer({});',
  ];
  const lines = fields.map((field, i) =>
    use === 'listed'
      ? `server.registerTool('t${i}', { inputSchema: z.object({ field: ${field} }) }, () => {});`
      : `export const schema${i} = z.object({ field: ${field} });`,
  );
  const root = makeTree({
    'package.json': { type: 'module', dependencies: { '@modelcontextprotocol/sdk': '^1.30.0', zod: '^3.25.0' } },
    'index.js': [...head, ...lines].join('\n'),
  });
  const { changes } = await migrate({ path: root, only: ['zod'], zod: 'upgrade', dryRun: true });
  const text = changes.find(({ file }) => file === 'index.js')?.after ?? lines.join('\n');
  const marked = [...text.matchAll(/^\/\/.*\n(?:server\.registerTool\('t|export const schema)(\d+)/gm)];
  const positions = new Set(marked.map(([, position]) => Number(position)));
  return fields.filter((_, i) => !positions.has(i));
}
