import { expect, test, vi } from 'vitest';
import { build } from '../src/server.js';

vi.mock('@modelcontextprotocol/server', async (importOriginal) => ({
  ...(await importOriginal()),
  Server: class {
    setRequestHandler = vi.fn();
  },
}));

const handlerFor = (server, schema) => server.setRequestHandler.mock.calls.find(([key]) => key === schema)[1];

test('sets both handlers', async () => {
  const server = build();
  expect(server.setRequestHandler).toHaveBeenCalledWith('tools/list', expect.any(Function));
  expect(server.setRequestHandler).toHaveBeenCalledWith(expect.any(String), expect.any(Function));
  expect(server.setRequestHandler.mock.calls[1][0]).toBe('tools/call');
  const handler = handlerFor(server, 'tools/call');
  await expect(handler({}, { mcpReq: { id: 7 } })).rejects.toThrow('No tool for 7');
});
