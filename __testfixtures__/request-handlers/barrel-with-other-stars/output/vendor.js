export { Server } from '@modelcontextprotocol/server';
export { ListToolsRequestSchema } from '@modelcontextprotocol/core';
export * from 'some-browser';
