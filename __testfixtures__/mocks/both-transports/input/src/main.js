import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const build = () => new McpServer({ name: 'demo', version: '1.0.0' });

export const startStdio = () => serveStdio(build);
export const startHttp = app => app.post('/mcp', toNodeHandler(createMcpHandler(build)));
