import { type CallToolResult, Server } from '@modelcontextprotocol/server';
import { coerce } from 'semver';
import { getTsconfig } from 'get-tsconfig';

export const server = new Server({ name: 'configs', version: '1.0.0' }, { capabilities: { tools: {}, resources: {} } });

server.setRequestHandler('tools/call', async () => {
  const { config } = getTsconfig()!;
  return { content: [{ type: 'text', text: config.compilerOptions!.outDir }] } as CallToolResult;
});

server.setRequestHandler('resources/read', async ({ params }) => {
  return { contents: [{ uri: params.uri, text: coerce(params.uri)?.version ?? 'none' }] };
});
