import { expect, test, vi } from 'vitest';
import { timed } from '../src/timed.js';

test('passes the result on', async () => {
  expect(await timed(vi.fn().mockResolvedValue(1))({}, undefined)).toBe(1);
});
