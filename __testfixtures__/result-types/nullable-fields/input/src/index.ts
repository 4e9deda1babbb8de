import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, ReadResourceRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { coerce } from 'semver';
import { getTsconfig } from 'get-tsconfig';

export const server = new Server({ name: 'configs', version: '1.0.0' }, { capabilities: { tools: {}, resources: {} } });

server.setRequestHandler(CallToolRequestSchema, async () => {
  const { config } = getTsconfig()!;
  return { content: [{ type: 'text', text: config.compilerOptions!.outDir }] };
});

server.setRequestHandler(ReadResourceRequestSchema, async ({ params }) => {
  return { contents: [{ uri: params.uri, text: coerce(params.uri)?.version ?? 'none' }] };
});
