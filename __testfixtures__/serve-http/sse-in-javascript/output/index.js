import express from "express"
import { McpServer } from "@modelcontextprotocol/server"
import { connectEitherEra, DualEraSSEServerTransport, only2026 } from "./mcp-compat.js"

function createServer() {
	const server = new McpServer({ name: "s", version: "1.0.0" })
	server.registerTool("x", {}, async () => ({ content: [] }))
	return server
}

export function start() {
	const app = express()
	const transports = new Map()
	const connectClient = async (_req, res) => {
		const transport = new DualEraSSEServerTransport("/messages", res)
		transports.set(transport.sessionId, transport)
		res.on("close", () => {
			transports.delete(transport.sessionId)
		})
		await connectEitherEra(createServer(), transport)
	}
	app.get("/sse", connectClient)
	app.post("/sse", only2026, connectClient)
	app.post("/messages", async (req, res) => {
		const { sessionId } = req.query
		const transport = transports.get(sessionId)
		if (transport) {
			await transport.handlePostMessage(req, res)
		} else {
			res.status(400).send("No transport found for sessionId")
		}
	})
	app.listen(3000)
}
start()
