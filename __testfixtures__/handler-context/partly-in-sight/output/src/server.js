import { McpServer } from '@modelcontextprotocol/server';
import { loadPlugin } from 'plugin-loader';

const builtIn = (_name, { mcpReq: { signal } }) => ({ content: [{ type: 'text', text: String(signal.aborted) }] });
const run = process.env.PLUGIN ? loadPlugin(process.env.PLUGIN) : builtIn;

export const server = new McpServer({ name: 'plugins', version: '1.0.0' });
// TODO(mcp-v2/handler-context): The context goes to run, which may expect the flat v1 object.
// Read ctx.mcpReq (signal, id, _meta, send, notify) and ctx.http (authInfo, req) instead.
server.registerTool('run', {}, ctx => run('run', ctx));
