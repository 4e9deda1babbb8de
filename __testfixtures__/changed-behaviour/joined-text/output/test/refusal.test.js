import assert from 'node:assert';
import { Client } from '@modelcontextprotocol/client';

// TODO(mcp-v2/changed-behaviour): v2 does not put `MCP error <code>:` in front of error messages.
// Match on the error's class and code instead of its text.
const REFUSAL = 'MCP error -32603: ' + 'The library is closed';

const client = new Client({ name: 'reader', version: '1' });
await client.readResource({ uri: 'library://hours' }).catch(error => {
  console.error('MCP error ' + error.code);
  assert.equal(error.message, REFUSAL);
});
