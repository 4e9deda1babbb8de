import express from "express"
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js"
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js"
const server = new McpServer({ name: "s", version: "1.0.0" })
server.tool("x", async () => ({ content: [] }))

export function start() {
	const app = express()
	const transports = new Map()
	app.get(
		"/sse",
		async (req, res) => {
			const transport = new SSEServerTransport("/messages", res)
			transports.set(transport.sessionId, transport)
			req.on("close", () => {
				transports.delete(transport.sessionId)
			})
			await server.connect(transport)
		},
	)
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
