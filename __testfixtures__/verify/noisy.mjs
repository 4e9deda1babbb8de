import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

console.log('Listening\u001b[2J on stdio');
console.log('{"level":"info"}');
serveStdio(() => new McpServer({ name: 'two\nlines\u0007\u202e', version: '1' }));
