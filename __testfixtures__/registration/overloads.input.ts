import { McpServer, ResourceTemplate } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'a', version: '1' });
const done = async () => ({ content: [] });
const description = 'Takes ' + 'nothing';
const NAMES = { list: 'list' };
const shape = { id: z.string() };

server.tool('bare', done);
server.tool('described', 'Does it', done);
server.tool('shaped', { id: z.string() }, done);
server.tool('empty', {}, done);
server.tool('f1', { readOnlyHint: true }, done);
server.tool('f1-described', 'Reads', { title: 'Read' }, done);
server.tool('f2', description, shape, done);
server.tool(NAMES.list, 'Lists ' + 'all', shape, { readOnlyHint: true }, done);
server.tool<{ id: z.ZodString }>('f13', shape, done);
server.prompt('plain', () => ({ messages: [] }));
server.prompt('f2', description, () => ({ messages: [] }));
server.prompt('asks', 'Asks', { topic: z.string() }, () => ({ messages: [] }));
server.resource('one', 'a://one', () => ({ contents: [] }));
server.resource('two', new ResourceTemplate('a://{id}', { list: undefined }), { mimeType: 'text/plain' }, () => ({ contents: [] }));
