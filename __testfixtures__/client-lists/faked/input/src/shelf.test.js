import { nextPrompts } from './shelf.js';

await nextPrompts({ listPrompts: async () => ({ prompts: [], nextCursor: 'b' }) });
