import { expect, test, vi } from 'vitest';
import { addTools } from '../src/tools.js';

let server: { registerTool: ReturnType<typeof vi.fn> };

test('adds a tool', () => {
  server = { registerTool: vi.fn() };
  addTools(server as never);
  expect(server.registerTool).toHaveBeenCalledTimes(1);
});
