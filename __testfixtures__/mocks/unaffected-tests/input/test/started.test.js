import { expect, test, vi } from 'vitest';
import { App } from '../src/app.js';

vi.mock('@modelcontextprotocol/sdk/server/stdio.js');

test('is started', async () => {
  const app = new App();
  await app.start();
  expect(app.server).toBeDefined();
});
