'use strict';
const { McpServer } = require('@modelcontextprotocol/sdk/server/mcp.js');
const { McpError, ErrorCode: Codes, ToolSchema } = require('@modelcontextprotocol/sdk/types.js');
const stdio = require('@modelcontextprotocol/sdk/server/stdio.js');
const Low = require('@modelcontextprotocol/sdk/server/index.js').Server;

module.exports = { McpServer, McpError, Codes, ToolSchema, Low, wire: new stdio.StdioServerTransport() };
