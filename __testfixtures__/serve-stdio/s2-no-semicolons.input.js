import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'

const server = new McpServer({ name: 'terse', version: '1.0.0' })
const transport = new StdioServerTransport()
server.registerTool('ping', {}, async () => ({ content: [] }))
await server.connect(transport)
;['SIGINT', 'SIGTERM'].forEach(signal => process.on(signal, () => server.close()))
