'use strict';
const { McpServer, ProtocolError, ProtocolErrorCode: Codes } = require('@modelcontextprotocol/server');
const { ToolSchema } = require('@modelcontextprotocol/core');
const stdio = require('@modelcontextprotocol/server/stdio');
const Low = require('@modelcontextprotocol/server').Server;

module.exports = { McpServer, McpError: ProtocolError, Codes, ToolSchema, Low, wire: new stdio.StdioServerTransport() };
