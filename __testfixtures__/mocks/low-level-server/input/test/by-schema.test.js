import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, test, vi } from 'vitest';
import { build } from '../src/server.js';

vi.mock('@modelcontextprotocol/sdk/server/index.js', () => ({
  Server: class {
    setRequestHandler = vi.fn();
  },
}));

const handlerFor = (server, schema) => server.setRequestHandler.mock.calls.find(([key]) => key === schema)[1];

test('sets both handlers', async () => {
  const server = build();
  expect(server.setRequestHandler).toHaveBeenCalledWith(ListToolsRequestSchema, expect.any(Function));
  expect(server.setRequestHandler).toHaveBeenCalledWith(expect.any(Object), expect.any(Function));
  expect(server.setRequestHandler.mock.calls[1][0].shape.method.value).toBe('tools/call');
  const handler = handlerFor(server, CallToolRequestSchema);
  await expect(handler({}, { requestId: 7 })).rejects.toThrow('No tool for 7');
});
