"use strict";
const index_js_1 = require("@modelcontextprotocol/client");
const { SdkErrorCode, SdkError, ProtocolError } = require("@modelcontextprotocol/client");
const client = new index_js_1.Client({ name: "caller", version: "1.0.0" });
/** An error reply, a closed connection or a timeout. */
function isMcpError(error) {
    if (error instanceof SdkError) {
        return error.code === SdkErrorCode.ConnectionClosed || error.code === SdkErrorCode.RequestTimeout;
    }
    return error instanceof ProtocolError;
}

exports.call = (name) => client.callTool({ name }, { timeout: 50 }).catch((error) => {
    if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout)
        return "slow";
    return isMcpError(error) ? error.message : "other";
});
