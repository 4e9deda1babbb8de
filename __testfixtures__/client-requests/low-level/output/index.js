const { rmSync } = require("node:fs")
const { Server, isInputRequiredResult } = require("@modelcontextprotocol/server")
const { elicitOnRetry } = require("./mcp-compat")

const say = text => ({ content: [{ type: "text", text }] })

module.exports = function createServer() {
	const server = new Server({ name: "files", version: "1.0.0" }, { capabilities: { tools: {} } })

	async function ask(message, ctx) {
		const question = { message, requestedSchema: { type: "object", properties: {} } }
		return ctx.mcpReq.envelope
			? elicitOnRetry(ctx.mcpReq, question)
			: server.elicitInput(question)
	}

	server.setRequestHandler("tools/call", async (request, ctx) => {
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
				const answer = await ask(`Remove ${args.path}?`, ctx)
				if (isInputRequiredResult(answer)) return answer
				reply = answer
				if (reply.action === "accept") rmSync(args.path)
				return say(reply.action)
			}
			case "notice": {
				const answer2 = await ask("Seen?", ctx) // any answer will do
				if (isInputRequiredResult(answer2)) return answer2
				return say("seen")
			}
			default:
				throw new Error(`Unknown tool ${name}`)
		}
	})
	return server
}
