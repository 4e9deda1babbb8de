const { rmSync } = require("node:fs")
const { Server } = require("@modelcontextprotocol/sdk/server/index.js")
const { CallToolRequestSchema } = require("@modelcontextprotocol/sdk/types.js")

const say = text => ({ content: [{ type: "text", text }] })

module.exports = function createServer() {
	const server = new Server({ name: "files", version: "1.0.0" }, { capabilities: { tools: {} } })

	async function ask(message) {
		return server.elicitInput({ message, requestedSchema: { type: "object", properties: {} } })
	}

	server.setRequestHandler(CallToolRequestSchema, async request => {
		const { name, arguments: args } = request.params
		if (name === "clear") {
			rmSync("cache")
			return say("cleared")
		}
		switch (name) {
			case "clean":
				rmSync("tmp")
				return say("cleaned")
			case "remove": {
				let reply
				reply = await ask(`Remove ${args.path}?`)
				if (reply.action === "accept") rmSync(args.path)
				return say(reply.action)
			}
			case "notice": {
				await ask("Seen?") // any answer will do
				return say("seen")
			}
			default:
				throw new Error(`Unknown tool ${name}`)
		}
	})
	return server
}
