import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

let transport: StdioServerTransport;
const exitWith = (pipe: StdioServerTransport) => (pipe.onclose = () => process.exit(0));

transport = new StdioServerTransport();
exitWith(transport);
await new McpServer({ name: 'hooked-elsewhere', version: '1.0.0' }).connect(transport);
