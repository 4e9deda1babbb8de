import { serveInstance } from './mcp-compat.js';
import { app } from './core.js';
import './tools.js';

await serveInstance(app);
