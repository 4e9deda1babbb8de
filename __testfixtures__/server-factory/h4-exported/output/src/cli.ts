import { server } from './core.js';
import { serveInstance } from './mcp-compat.js';

await serveInstance(server);
