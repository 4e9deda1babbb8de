import { createServer } from 'node:http';
import { Socket } from 'node:net';
import { App, Pipe } from './vendor.js';

const transport = 'metrics.sock';
const server = createServer();
export const serveStdio = () => new Socket().connect(transport);

const app = new App({ name: 'named', version: '1.0.0' });
app.registerTool('listening', {}, async () => ({ content: [{ type: 'text', text: String(server.listening) }] }));
await app.connect(new Pipe());
