declare module 'edge-agents/mcp' {
  export class McpAgent {}
}
