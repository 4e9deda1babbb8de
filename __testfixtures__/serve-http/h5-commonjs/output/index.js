const { randomUUID } = require("node:crypto")
const http = require("node:http")
const { json } = require("node:stream/consumers")
const { McpServer } = require("@modelcontextprotocol/server")
const { DualEraTransport, connectEitherEra, needsNewServer } = require("./mcp-compat")

const open = {}

async function transportFor(id, body) {
	if (id) return open[id]
	if (!needsNewServer(body)) return undefined
	const issued = randomUUID()
	const transport = new DualEraTransport({ sessionIdGenerator: () => issued })
	open[issued] = transport
	transport.onclose = () => delete open[issued]
	const server = new McpServer({ name: "demo", version: "1.0.0" })
	server.registerTool("ask", {}, async () => ({ content: [{ type: "text", text: "pong" }] }))
	await connectEitherEra(server, transport)
	return transport
}

const listener = http.createServer(async (req, res) => {
	const body = req.method === "POST" ? await json(req) : {}
	const transport = await transportFor(req.headers["mcp-session-id"], body)
	if (transport) await transport.handleRequest(req, res, body)
	else res.writeHead(400).end()
})
listener.listen(Number(process.env.PORT), "127.0.0.1")
