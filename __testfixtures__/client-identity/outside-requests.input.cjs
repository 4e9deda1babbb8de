const { Server } = require('@modelcontextprotocol/sdk/server/index.js');
const { CallToolRequestSchema } = require('@modelcontextprotocol/sdk/types.js');

const server = new Server({ name: 'demo', version: '1.0.0' }, { capabilities: { tools: {} } });

const alsoAtStartUp = () => server.getClientVersion()?.name;
const alsoOnATimer = () => server.getClientVersion()?.version;
const onlyInRequests = () => server.getClientCapabilities()?.experimental;

server.setRequestHandler(CallToolRequestSchema, async () => ({
  content: [{ type: 'text', text: `${alsoAtStartUp()} ${alsoOnATimer()} ${onlyInRequests()}` }],
}));
server.oninitialized = () => console.error(alsoAtStartUp());
setInterval(alsoOnATimer, 1000);
