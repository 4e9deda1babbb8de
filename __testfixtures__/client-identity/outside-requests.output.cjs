const { Server } = require('@modelcontextprotocol/sdk/server/index.js');
const { CallToolRequestSchema } = require('@modelcontextprotocol/sdk/types.js');
const { CLIENT_CAPABILITIES_META_KEY } = require('@modelcontextprotocol/server');

const server = new Server({ name: 'demo', version: '1.0.0' }, { capabilities: { tools: {} } });

const alsoAtStartUp = () => server.getClientVersion()?.name;
const alsoOnATimer = () => server.getClientVersion()?.version;
const onlyInRequests = (ctx) => (ctx.mcpReq.envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities())?.experimental;

server.setRequestHandler(CallToolRequestSchema, async (_request, ctx) => ({
  content: [{ type: 'text', text: `${alsoAtStartUp()} ${alsoOnATimer()} ${onlyInRequests(ctx)}` }],
}));
server.oninitialized = () => console.error(alsoAtStartUp());
setInterval(alsoOnATimer, 1000);
