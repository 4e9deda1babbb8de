import { expect, it, vi } from 'vitest';
import { addTools } from '../src/tools.js';

it('adds a tool', () => {
  let titled = 0;
  const registerTool = vi.fn();
  addTools({ registerTool } as never, name => `${name} ${++titled}`);
  expect(registerTool).toHaveBeenCalledOnce();
});
