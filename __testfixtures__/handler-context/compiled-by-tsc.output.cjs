"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const mcp_js_1 = require("@modelcontextprotocol/sdk/server/mcp.js");
const server = new mcp_js_1.McpServer({ name: "demo", version: "1.0.0" });
server.tool("who", (ctx) => __awaiter(void 0, void 0, void 0, function* () {
    var _a, _b, _c;
    const token = (_a = ctx === null || ctx === void 0 ? void 0 : ctx.http?.authInfo) === null || _a === void 0 ? void 0 : _a.token;
    const team = (_c = (_b = ctx.http?.req) === null || _b === void 0 ? void 0 : Object.fromEntries(_b.headers)) === null || _c === void 0 ? void 0 : _c["x-team"];
    return { content: [{ type: "text", text: `${token} ${team}` }] };
}));
