import { app } from './core.js';

app.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
