import { expect, test, vi } from 'vitest';
import { addResources } from '../src/resources.js';

type Read = (uri: URL) => Promise<{ contents: unknown[] }>;

test('reads the hours', async () => {
  let read!: Read;
  const server = {
    registerResource: (_name: string, _uri: string, _config: unknown, callback: Read) => {
      read = callback;
    },
  };
  addResources(server as never);
  expect((await read(new URL('library://hours'))).contents).toHaveLength(1);
});

test('registers them', async () => {
  const server = { registerResource: vi.fn() };
  addResources(server as never);
  expect(server.registerResource).toHaveBeenCalledWith('hours', 'library://hours', {}, expect.any(Function));
  expect(server.registerResource.mock.calls[0][1]).toBe('library://hours');
  const [, uri, , handler] = server.registerResource.mock.calls[0];
  expect(await handler(new URL(uri))).toEqual(await server.registerResource.mock.calls[0][3](new URL(uri)));
});
