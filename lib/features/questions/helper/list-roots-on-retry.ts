import {
  inputRequired,
  ProtocolError,
  ProtocolErrorCode,
  specTypeSchemas,
  type InputRequiredResult,
  type ListRootsResult,
} from '@modelcontextprotocol/server';
import { answerOnRetry, capabilitiesSentWith, type AskingRequest } from './answer-on-retry';

/** `listRoots` for a 2026-07-28 request. The code before it runs again, so that code must have no effect. */
export function listRootsOnRetry(request: AskingRequest): ListRootsResult | InputRequiredResult {
  const { roots } = capabilitiesSentWith(request);
  if (!roots) throw new ProtocolError(ProtocolErrorCode.MethodNotFound, 'Method not found');
  return answerOnRetry(request, inputRequired.listRoots(), specTypeSchemas.ListRootsResult);
}
