import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { expect, test, vi } from 'vitest';

// #region
vi.mock('@modelcontextprotocol/server/stdio', () => ({ serveStdio: vi.fn() }));

test('serves on stdio', async () => {
  await import('./main.js');
  expect(serveStdio).toHaveBeenCalledOnce();
});
// #endregion
