import { createMcpExpressApp } from '@modelcontextprotocol/express';
import cors from 'cors';

// TODO(mcp-v2/changed-behaviour): On localhost this app now answers 403 to every other Origin, before any CORS handling.
// Pass allowedOrigins if browsers on other origins call this server, or else waive this TODO.
export const local = createMcpExpressApp().use(cors());
export const open = createMcpExpressApp({ host: '0.0.0.0' }).use(cors());
export const listed = createMcpExpressApp({ allowedOrigins: ['app.test'] }).use(cors());
