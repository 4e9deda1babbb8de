import { expect, test, vi } from 'vitest';
import { App } from '../src/app.js';

const made = vi.hoisted(() => ({}));

vi.mock('@modelcontextprotocol/server', async (importOriginal) => ({
  ...(await importOriginal()),
  McpServer: class {
    tool = vi.fn();
    registerTool = vi.fn();
    constructor() {
      made.server = this;
    }
  },
}));

test('uses no deprecated method', () => {
  new App();
  expect(made.server.tool).not.toHaveBeenCalled();
});
