import type { McpServer } from '@modelcontextprotocol/server';
import { z, type ZodRawShape } from 'zod';
import { zod3 } from './mcp-compat.js';

interface Entry {
  name: string;
  config: { description: string; inputSchema: ZodRawShape };
  extra?: ZodRawShape;
  either: ZodRawShape | z.ZodTypeAny;
}

const entries: Entry[] = [{ name: 'shelve', config: { description: 'Shelve a book', inputSchema: { id: z.string() } }, either: {} }];

export function addTable(server: McpServer): void {
  for (const entry of entries) {
    server.registerTool(entry.name, { ...entry.config, inputSchema: zod3(z.object(entry.config.inputSchema)) }, async () => ({ content: [] }));
    server.registerTool(`${entry.name}_titled`, { ...entry.config, inputSchema: zod3(z.object(entry.config.inputSchema)), title: entry.name }, async () => ({ content: [] }));
    server.registerTool(`${entry.name}_extra`, { inputSchema: zod3(entry.extra && z.object(entry.extra)) }, async () => ({ content: [] }));
    server.registerTool(`${entry.name}_cast`, { inputSchema: zod3(z.object(entry.config.inputSchema)) as any }, async () => ({ content: [] }));
    server.registerTool(`${entry.name}_either`, { inputSchema: zod3(entry.either instanceof z.ZodType ? entry.either : z.object(entry.either)) }, async () => ({ content: [] }));
  }
}
