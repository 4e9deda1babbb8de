import { completable as completableV1 } from '@modelcontextprotocol/sdk/server/completable.js';
import { McpServer as McpServerV1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { completable, inputRequired, inputResponse, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { z as z3 } from 'zod3';
import { desk } from './desk.mjs';

const question = { message: 'Shred it all?', requestedSchema: { type: 'object', properties: { sure: { type: 'boolean' } } } };
const confirm = ({ server }) => server.elicitInput(question);

function confirmInBothEras(server, { mcpReq }) {
  if (!mcpReq.envelope) return confirm(server);
  const answer = inputResponse(mcpReq.inputResponses, 'sure');
  return answer.kind === 'elicit' ? answer : inputRequired({ inputRequests: { sure: inputRequired.elicit(question) } });
}

export const deskV1 = () => desk({ McpServer: McpServerV1, completable: completableV1, z: z3, confirm });
export const deskV2 = flaws => desk({ McpServer, completable, z, confirm: confirmInBothEras }, flaws);
