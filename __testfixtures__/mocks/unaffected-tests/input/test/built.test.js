import { expect, test, vi } from 'vitest';
import { App } from '../src/app.js';

vi.mock('@modelcontextprotocol/sdk/server/stdio.js');

test('is built', async () => {
  const app = new App();
  expect(app.server).toBeDefined();
});
