import { serve } from '@hono/node-server';
import { announce, handle } from './app.js';

setInterval(announce, 50);
serve({ fetch: handle, port: Number(process.env.PORT), hostname: '127.0.0.1' });
