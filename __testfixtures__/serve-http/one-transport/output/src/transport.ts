import { DualEraTransport } from './mcp-compat.js';

export const transport = new DualEraTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
