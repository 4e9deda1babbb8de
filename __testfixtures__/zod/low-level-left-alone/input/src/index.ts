import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { ListToolsRequestSchema, ToolSchema } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { zodToJsonSchema } from 'zod-to-json-schema';

export const server = new Server({ name: 'library', version: '1.0.0' }, { capabilities: { tools: {} } });

const ToolInputSchema = ToolSchema.shape.inputSchema;
type ToolInput = z.infer<typeof ToolInputSchema>;

const Find = z.object({ title: z.string() });
const Reindex = z.object({ method: z.literal('library/reindex'), params: z.object({ shelf: z.string() }) });

server.setRequestHandler(ListToolsRequestSchema, async () => ({
  tools: [{ name: 'find', inputSchema: zodToJsonSchema(Find) as ToolInput }],
}));
server.setRequestHandler(Reindex, async request => ({ shelf: request.params.shelf }));
