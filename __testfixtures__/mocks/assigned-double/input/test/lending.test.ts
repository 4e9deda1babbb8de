import { expect, test, vi } from 'vitest';
import { addLending } from '../src/tools.js';

const server = { isConnected: () => true } as any;
server.tool = vi.fn();
addLending(server);

test('lends', async () => {
  const [, , , handler] = server.tool.mock.calls[0];
  expect(await handler({ isbn: '1' })).toEqual({ content: [] });
});
