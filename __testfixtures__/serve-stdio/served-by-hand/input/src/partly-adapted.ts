import { adapt, initializeOnFirstRequest, serveInstance } from './mcp-compat.js';
import { createServer } from './server.js';

await serveInstance(adapt(createServer(), initializeOnFirstRequest));
