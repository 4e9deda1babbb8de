import {
  inputRequired,
  ProtocolError,
  ProtocolErrorCode,
  specTypeSchemas,
  type CreateMessageRequestParamsBase,
  type CreateMessageResult,
  type InputRequiredResult,
} from '@modelcontextprotocol/server';
import { answerOnRetry, capabilitiesSentWith, type AskingRequest } from './answer-on-retry';

/** `createMessage` for a 2026-07-28 request. The code before it runs again, so that code must have no effect. */
export function sampleOnRetry(
  request: AskingRequest,
  params: CreateMessageRequestParamsBase,
): CreateMessageResult | InputRequiredResult {
  const { sampling } = capabilitiesSentWith(request);
  if (!sampling) throw new ProtocolError(ProtocolErrorCode.MethodNotFound, 'Method not found');
  return answerOnRetry(request, inputRequired.createMessage(params), specTypeSchemas.CreateMessageResult);
}
