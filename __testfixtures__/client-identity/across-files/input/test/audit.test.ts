import { expect, test } from 'vitest';
import { Audit } from '../src/audit.js';
import { app } from '../src/index.js';

test('ends with the action', () => expect(new Audit(app).line('left')).toMatch(/left$/));
