import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { loadPlugin } from 'plugin-loader';

const builtIn = (_name, { signal }) => ({ content: [{ type: 'text', text: String(signal.aborted) }] });
const run = process.env.PLUGIN ? loadPlugin(process.env.PLUGIN) : builtIn;

export const server = new McpServer({ name: 'plugins', version: '1.0.0' });
server.tool('run', extra => run('run', extra));
