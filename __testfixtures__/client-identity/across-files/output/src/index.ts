import { McpServer } from '@modelcontextprotocol/server';
import { Audit } from './audit.js';

export const app = new McpServer({ name: 'demo', version: '1.0.0' });
const audit = new Audit(app);

app.registerTool('approve', {}, async (ctx) => ({ content: [{ type: 'text', text: audit.line('approved', undefined, ctx) }] }));
