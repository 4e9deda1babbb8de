import { serveInstance } from './mcp-compat.js';
import { names, server } from './server.js';

names.push('late');
await serveInstance(server);
