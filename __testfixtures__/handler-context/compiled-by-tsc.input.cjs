"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const mcp_js_1 = require("@modelcontextprotocol/sdk/server/mcp.js");
const server = new mcp_js_1.McpServer({ name: "demo", version: "1.0.0" });
server.tool("who", (extra) => __awaiter(void 0, void 0, void 0, function* () {
    var _a, _b, _c;
    const token = (_a = extra === null || extra === void 0 ? void 0 : extra.authInfo) === null || _a === void 0 ? void 0 : _a.token;
    const team = (_c = (_b = extra.requestInfo) === null || _b === void 0 ? void 0 : _b.headers) === null || _c === void 0 ? void 0 : _c["x-team"];
    return { content: [{ type: "text", text: `${token} ${team}` }] };
}));
