import assert from 'node:assert';
import { server } from '../dist/app.js';

assert.ok(server);
