const SERVER_MODULE = '@modelcontextprotocol/sdk/server/mcp.js';

export const load = () => import(SERVER_MODULE);
