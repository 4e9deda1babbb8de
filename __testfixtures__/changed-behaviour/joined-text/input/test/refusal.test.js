import assert from 'node:assert';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';

const REFUSAL = 'MCP error -32603: ' + 'The library is closed';

const client = new Client({ name: 'reader', version: '1' });
await client.readResource({ uri: 'library://hours' }).catch(error => {
  console.error('MCP error ' + error.code);
  assert.equal(error.message, REFUSAL);
});
