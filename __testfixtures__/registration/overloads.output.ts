import { McpServer, ResourceTemplate } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'a', version: '1' });
const done = async () => ({ content: [] });
const description = 'Takes ' + 'nothing';
const NAMES = { list: 'list' };
const shape = { id: z.string() };

server.registerTool('bare', {}, done);
server.registerTool('described', { description: 'Does it' }, done);
server.registerTool('shaped', { inputSchema: { id: z.string() } }, done);
server.registerTool('empty', { inputSchema: {} }, done);
server.registerTool('f1', { annotations: { readOnlyHint: true } }, done);
server.registerTool('f1-described', { description: 'Reads', annotations: { title: 'Read' } }, done);
server.registerTool('f2', { description, inputSchema: shape }, done);
server.registerTool(NAMES.list, { description: 'Lists ' + 'all', inputSchema: shape, annotations: { readOnlyHint: true } }, done);
server.registerTool('f13', { inputSchema: shape }, done);
server.registerPrompt('plain', {}, () => ({ messages: [] }));
server.registerPrompt('f2', { description }, () => ({ messages: [] }));
server.registerPrompt('asks', { description: 'Asks', argsSchema: { topic: z.string() } }, () => ({ messages: [] }));
server.registerResource('one', 'a://one', {}, () => ({ contents: [] }));
server.registerResource('two', new ResourceTemplate('a://{id}', { list: undefined }), { mimeType: 'text/plain' }, () => ({ contents: [] }));
