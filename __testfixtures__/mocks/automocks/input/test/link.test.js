import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { expect, test, vi } from 'vitest';
import { link } from '../src/link.js';

vi.mock('@modelcontextprotocol/sdk/client/index.js');
vi.mock('@modelcontextprotocol/sdk/client/stdio.js');

test('connects, and throws a real error', async () => {
  await expect(link('')).rejects.toMatchObject({ code: -32602 });
  expect(Client.prototype.connect).toHaveBeenCalledOnce();
});
