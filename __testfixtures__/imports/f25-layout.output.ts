#!/usr/bin/env node
'use strict'
import {McpServer, ProtocolError} from "@modelcontextprotocol/server"
import "./set-up.js"
import data from "./data.json" with {type: "json"}
import old from "./old.json" assert {type: "json"}
import {ToolSchema} from "@modelcontextprotocol/core"

export @sealed class Shop {
	@inject(ProtocolError) failure = 1
	open(@inject(ProtocolError) kind: unknown) {
		return {McpError: ProtocolError, kind, data, old, McpServer, ToolSchema, text: `a
	b`}
	}
}
