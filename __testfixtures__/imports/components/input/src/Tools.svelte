<script>
	import { Client } from "@modelcontextprotocol/sdk/client/index.js"
	import { WebSocketClientTransport } from "@modelcontextprotocol/sdk/client/websocket.js"
	import { CallToolResultSchema, LATEST_PROTOCOL_VERSION, ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js"

	const client = new Client({ name: "page", version: "1.0.0" })
	client.setNotificationHandler(ToolListChangedNotificationSchema, () => location.reload())

	async function list() {
		await client.connect(new WebSocketClientTransport(new URL(location.href)))
		return client.callTool({ name: "list" }, CallToolResultSchema)
	}
</script>

<svelte:head>
	<script type="application/ld+json">{}</script>
</svelte:head>

<button on:click={() => list()}>{LATEST_PROTOCOL_VERSION}</button>
