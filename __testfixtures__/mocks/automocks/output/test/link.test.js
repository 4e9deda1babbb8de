import { Client } from '@modelcontextprotocol/client';
import { expect, test, vi } from 'vitest';
import { link } from '../src/link.js';

vi.mock('@modelcontextprotocol/client', async (importOriginal) => ({
  ...(await importOriginal()),
  Client: vi.mockObject(await vi.importActual('@modelcontextprotocol/client')).Client,
}));
vi.mock('@modelcontextprotocol/client/stdio');

test('connects, and throws a real error', async () => {
  await expect(link('')).rejects.toMatchObject({ code: -32602 });
  expect(Client.prototype.connect).toHaveBeenCalledOnce();
});
