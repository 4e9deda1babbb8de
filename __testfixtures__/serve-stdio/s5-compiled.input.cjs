"use strict";
var __awaiter = (this && this.__awaiter) || require("tslib").__awaiter;
const mcp_js_1 = require("@modelcontextprotocol/sdk/server/mcp.js");
const stdio_js_1 = require("@modelcontextprotocol/sdk/server/stdio.js");
function main() {
    return __awaiter(this, void 0, void 0, function* () {
        const server = new mcp_js_1.McpServer({ name: "compiled", version: "1.0.0" });
        server.registerTool("ping", {}, () => ({ content: [] }));
        const transport = new stdio_js_1.StdioServerTransport();
        yield server.connect(transport);
    });
}
main();
