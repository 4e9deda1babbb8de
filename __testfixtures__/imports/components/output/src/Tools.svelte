<script>
	import { Client, LATEST_PROTOCOL_VERSION } from "@modelcontextprotocol/client"
	// TODO(mcp-v2/removed-api): The v2 packages do not have WebSocketClientTransport, so this still imports v1.
	// Replace it, then run mcp-v2-transforms again to drop the v1 package.
	import { WebSocketClientTransport } from "@modelcontextprotocol/sdk/client/websocket.js"

	const client = new Client({ name: "page", version: "1.0.0" })
	client.setNotificationHandler("notifications/tools/list_changed", () => location.reload())

	async function list() {
		await client.connect(new WebSocketClientTransport(new URL(location.href)))
		return client.callTool({ name: "list" })
	}
</script>

<svelte:head>
	<script type="application/ld+json">{}</script>
</svelte:head>

<button on:click={() => list()}>{LATEST_PROTOCOL_VERSION}</button>
