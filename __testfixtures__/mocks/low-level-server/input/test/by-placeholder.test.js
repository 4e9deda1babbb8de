import { expect, test, vi } from 'vitest';
import { build } from '../src/server.js';

const handlers = vi.hoisted(() => new Map());

vi.mock('@modelcontextprotocol/sdk/server/index.js', () => ({
  Server: class {
    setRequestHandler(schema, handler) {
      handlers.set(schema, handler);
    }
  },
}));
vi.mock('@modelcontextprotocol/sdk/types.js', () => ({
  CallToolRequestSchema: 'call',
  ListToolsRequestSchema: 'list',
  McpError: Error,
}));

test('list', async () => {
  build();
  expect(await handlers.get('list')()).toEqual({ tools: [] });
});
