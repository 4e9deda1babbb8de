import { Depot } from './depot.js';

const depot = new Depot();
if (process.env.TOOLS) await depot.initialize();
await depot.start();
