"use strict";
const index_js_1 = require("@modelcontextprotocol/sdk/client/index.js");
const types_js_1 = require("@modelcontextprotocol/sdk/types.js");
const client = new index_js_1.Client({ name: "caller", version: "1.0.0" });
exports.call = (name) => client.callTool({ name }, types_js_1.CallToolResultSchema, { timeout: 50 }).catch((error) => {
    if (error instanceof types_js_1.McpError && error.code === types_js_1.ErrorCode.RequestTimeout)
        return "slow";
    return error instanceof types_js_1.McpError ? error.message : "other";
});
