import { server } from './core.js';

server.registerTool('more', {}, async () => ({ content: [] }));
