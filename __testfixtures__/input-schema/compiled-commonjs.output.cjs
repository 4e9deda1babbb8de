"use strict";
const mcp_js_1 = require("@modelcontextprotocol/sdk/server/mcp.js");
const zod_1 = require("zod");
const server = new mcp_js_1.McpServer({ name: "library", version: "1.0.0" });
server.registerTool("find", { inputSchema: zod_1.z.object({ id: zod_1.z.string() }) }, () => ({ content: [] }));
