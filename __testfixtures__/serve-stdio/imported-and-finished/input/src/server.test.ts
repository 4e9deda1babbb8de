import assert from 'node:assert';
import { server } from './server.js';

assert(!server.isConnected());
