import { expect, test, vi } from 'vitest';
import { addTools } from '../src/tools.js';

const seen: string[] = [];

test('each name is a tool', () => {
  const registerTool = vi.fn();
  addTools({ registerTool } as never, 'a');
  addTools({ registerTool: (name: string) => seen.push(name) } as never, 'b');
  expect([registerTool.mock.calls.length, seen]).toEqual([1, ['b']]);
});
