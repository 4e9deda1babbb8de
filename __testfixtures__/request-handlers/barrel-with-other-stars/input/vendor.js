export { Server } from '@modelcontextprotocol/sdk/server/index.js';
export { ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
export * from 'some-browser';
