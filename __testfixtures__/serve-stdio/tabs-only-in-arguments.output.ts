import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

function createServer(): McpServer {
	const server = new McpServer({ name: 'clock', version: '1.0.0' });
	server.registerTool(
		'now',
		{},
		() => ({ content: [] }),
	);
	return server;
}

serveStdio(createServer, { onerror: console.error });
