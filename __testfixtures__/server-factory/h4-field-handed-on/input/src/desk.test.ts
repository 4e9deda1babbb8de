import { Desk } from './index.js';
import { createApp } from './web/index.js';

const desk = new Desk();
createApp(desk.getServer());

const server = desk.getServer();
createApp(server);

createApp({} as never);
