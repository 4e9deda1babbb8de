import { Depot } from './depot.js';

const depot = new Depot();
await depot.initialize();
await depot.start();
