import { app } from './core.js';
import './tools.js';
import { serveInstance } from './mcp-compat.js';

await serveInstance(app);
