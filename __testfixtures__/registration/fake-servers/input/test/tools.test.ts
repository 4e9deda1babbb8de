import { expect, test, vi } from 'vitest';
import { addTools } from '../src/tools.js';

let server: { tool: ReturnType<typeof vi.fn> };

test('adds a tool', () => {
  server = { tool: vi.fn() };
  addTools(server as never);
  expect(server.tool).toHaveBeenCalledTimes(1);
});
