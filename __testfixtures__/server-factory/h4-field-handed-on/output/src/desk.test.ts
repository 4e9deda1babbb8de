import { Desk } from './index.js';
import { createApp } from './web/index.js';

const desk = new Desk();
createApp(() => desk.createServer());

createApp(() => desk.createServer());

createApp(() => ({} as never));
