import { createMcpExpressApp } from '@modelcontextprotocol/express';
import cors from 'cors';

export const local = createMcpExpressApp().use(cors());
export const open = createMcpExpressApp({ host: '0.0.0.0' }).use(cors());
export const listed = createMcpExpressApp({ allowedOrigins: ['app.test'] }).use(cors());
