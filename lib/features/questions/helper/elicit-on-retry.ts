import {
  inputRequired,
  isInputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  specTypeSchemas,
  type ElicitRequestFormParams,
  type ElicitResult,
  type InputRequiredResult,
  type JsonSchemaType,
} from '@modelcontextprotocol/server';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/server/validators/ajv';
import { answerOnRetry, capabilitiesSentWith, type AskingRequest } from './answer-on-retry';

/** `elicitInput` for a 2026-07-28 request. The code before it runs again, so that code must have no effect. */
export function elicitOnRetry(
  request: AskingRequest,
  params: ElicitRequestFormParams,
): ElicitResult | InputRequiredResult {
  const { elicitation } = capabilitiesSentWith(request);
  if (!elicitation || (elicitation.url && !elicitation.form)) {
    throw new SdkError(SdkErrorCode.CapabilityNotSupported, 'Client does not support form elicitation.');
  }
  const answer = answerOnRetry(request, inputRequired.elicit(params), specTypeSchemas.ElicitResult);
  if (isInputRequiredResult(answer) || answer.action !== 'accept' || !answer.content) return answer;
  // A shared validator would keep every schema that it has seen.
  const validate = new AjvJsonSchemaValidator().getValidator(params.requestedSchema as JsonSchemaType);
  const { valid, errorMessage } = validate(answer.content);
  if (valid) return answer;
  const message = `Elicitation response content does not match requested schema: ${errorMessage}`;
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
}
