import { expect, test, vi } from 'vitest';
import { addTools } from '../src/main.js';

test('adds ping', () => {
  const server = { tool: vi.fn() };
  addTools(server);
  expect(server.tool.mock.calls).toMatchSnapshot();
});
