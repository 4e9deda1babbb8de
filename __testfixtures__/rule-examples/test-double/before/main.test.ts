import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { expect, test, vi } from 'vitest';

// #region
vi.mock('@modelcontextprotocol/sdk/server/stdio.js', () => ({
  StdioServerTransport: vi.fn(
    class {
      start = vi.fn();
    },
  ),
}));

test('serves on stdio', async () => {
  await import('./main.js');
  expect(StdioServerTransport).toHaveBeenCalledOnce();
});
// #endregion
