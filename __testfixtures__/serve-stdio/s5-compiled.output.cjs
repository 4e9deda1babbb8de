"use strict";
var __awaiter = (this && this.__awaiter) || require("tslib").__awaiter;
const mcp_js_1 = require("@modelcontextprotocol/sdk/server/mcp.js");
const { serveStdio } = require("@modelcontextprotocol/server/stdio");
function main() {
    return __awaiter(this, void 0, void 0, function* () {
        const createServer = () => {
            const server = new mcp_js_1.McpServer({ name: "compiled", version: "1.0.0" });
            server.registerTool("ping", {}, () => ({ content: [] }));
            return server;
        };

        serveStdio(createServer, { onerror: console.error });
    });
}
main();
