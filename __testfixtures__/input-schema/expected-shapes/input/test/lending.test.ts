import { expect, test, vi } from 'vitest';
import { addLending } from '../src/tools.js';

test('registers the tool', () => {
  const registerTool = vi.fn();
  addLending({ registerTool } as never);
  const handler = expect.any(Function);
  expect(registerTool).toHaveBeenCalledWith('lend', { title: 'Lend', inputSchema: { isbn: expect.anything() } }, handler);
  expect(registerTool).toHaveBeenCalledWith('lend', expect.objectContaining({ inputSchema: expect.any(Object) }), handler);
});
