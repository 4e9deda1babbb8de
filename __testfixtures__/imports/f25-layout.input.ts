#!/usr/bin/env node
'use strict'
import {McpServer} from "@modelcontextprotocol/sdk/server/mcp.js"
import "./set-up.js"
import data from "./data.json" with {type: "json"}
import old from "./old.json" assert {type: "json"}
import {McpError, ToolSchema} from "@modelcontextprotocol/sdk/types.js"

export @sealed class Shop {
	@inject(McpError) failure = 1
	open(@inject(McpError) kind: unknown) {
		return {McpError, kind, data, old, McpServer, ToolSchema, text: `a
	b`}
	}
}
