import { expect, test } from 'vitest';
import { server } from '../src/exported.js';

test('it waits for a client', () => expect(server.isConnected()).toBe(false));
