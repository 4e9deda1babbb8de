import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { serveStdio } from '@modelcontextprotocol/server/stdio'

function createServer() {
  const server = new McpServer({ name: 'terse', version: '1.0.0' })
  server.registerTool('ping', {}, async () => ({ content: [] }))
  return server
}

const handle = serveStdio(createServer, { onerror: console.error })
;['SIGINT', 'SIGTERM'].forEach(signal => process.on(signal, () => handle.close()))
