// TODO(mcp-v2/removed-api): This use of @modelcontextprotocol/sdk/server/mcp.js could not be moved to a v2 package.
// Replace it, then run mcp-v2-transforms again to drop the v1 package.
const SERVER_MODULE = '@modelcontextprotocol/sdk/server/mcp.js';

export const load = () => import(SERVER_MODULE);
