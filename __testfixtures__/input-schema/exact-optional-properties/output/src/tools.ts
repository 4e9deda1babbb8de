import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

interface Entry {
  name: string;
  config: { description: string; inputSchema?: z.ZodRawShape };
}

const entries: Entry[] = [
  { name: 'weigh', config: { description: 'Weigh a parcel', inputSchema: { id: z.string() } } },
  { name: 'count', config: { description: 'Count the parcels' } },
];

export const withArguments = entries.filter(entry => entry.config.inputSchema);

export function addTools(server: McpServer) {
  for (const entry of entries) {
    server.registerTool(
      entry.name,
      { ...entry.config, inputSchema: (entry.config.inputSchema && z.object(entry.config.inputSchema))! },
      async () => ({ content: [] }),
    );
  }
}
