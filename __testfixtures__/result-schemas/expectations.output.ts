import { expect, test } from 'vitest';
import { client, registry, run } from './doubles.js';

test('asks the server', async () => {
  await run();
  expect(client.request).toHaveBeenCalledWith({ method: 'tools/list' });
  expect(client.callTool).toHaveBeenLastCalledWith({ name: 'add' }, { timeout: 5 });
  expect(registry.callTool).toHaveBeenCalledWith('add', undefined, { timeout: 5 });
});
