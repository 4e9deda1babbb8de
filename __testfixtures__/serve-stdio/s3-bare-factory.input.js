import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const makeBareApp = () => new McpServer({ name: 'bare', version: '1.0.0' });
const addTools = app => app.registerTool('ping', {}, async () => ({ content: [] }));

const app = makeBareApp();
addTools(app);
await app.connect(new StdioServerTransport());
