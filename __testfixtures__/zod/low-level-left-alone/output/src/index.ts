import { ToolSchema } from '@modelcontextprotocol/core';
import { Server, type StandardSchemaV1 } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { zodToJsonSchema } from 'zod-to-json-schema';

export const server = new Server({ name: 'library', version: '1.0.0' }, { capabilities: { tools: {} } });

const ToolInputSchema = ToolSchema.shape.inputSchema;
type ToolInput = StandardSchemaV1.InferOutput<typeof ToolInputSchema>;

const Find = z.object({ title: z.string() });
const Reindex = z.object({ method: z.literal('library/reindex'), params: z.object({ shelf: z.string() }) });

server.setRequestHandler('tools/list', async () => ({
  tools: [{ name: 'find', inputSchema: zodToJsonSchema(Find) as ToolInput }],
}));
server.setRequestHandler('library/reindex', { params: Reindex.shape.params }, async params => ({
  shelf: params.shelf,
}));
