import { expect, test, vi } from 'vitest';
import { build } from '../src/server.js';

const handlers = vi.hoisted(() => new Map());

vi.mock('@modelcontextprotocol/server', async (importOriginal) => ({
  ...(await importOriginal()),
  Server: class {
    setRequestHandler(schema, handler) {
      handlers.set(schema, handler);
    }
  },
  ProtocolError: Error,
}));

test('list', async () => {
  build();
  expect(await handlers.get('tools/list')()).toEqual({ tools: [] });
});
