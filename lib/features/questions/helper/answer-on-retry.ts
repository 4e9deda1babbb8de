import { createHash } from 'node:crypto';
import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  SdkError,
  SdkErrorCode,
  type ClientCapabilities,
  type InputRequest,
  type InputRequiredResult,
  type ServerContext,
  type StandardSchemaV1Sync,
} from '@modelcontextprotocol/server';

export type AskingRequest = ServerContext['mcpReq'] & { answered?: Record<string, unknown> };

export function capabilitiesSentWith({ envelope }: AskingRequest): ClientCapabilities {
  const sent = envelope as Record<string, ClientCapabilities>;
  return sent[CLIENT_CAPABILITIES_META_KEY] ?? {};
}

/** The client's answer, or the result that asks for it. The client then calls again, and the handler starts over. */
export function answerOnRetry<Answer>(
  request: AskingRequest,
  question: InputRequest,
  schema: StandardSchemaV1Sync<unknown, Answer>,
): Answer | InputRequiredResult {
  const answered = request.answered ?? {};
  const position = Object.keys(answered).length;
  // An answer counts only for the very question that it was given to.
  const key = `${String(position)}-${createHash('sha256').update(JSON.stringify(question)).digest('hex').slice(0, 16)}`;
  const answer = request.inputResponses?.[key] ?? earlierAnswer(request, key);
  if (answer === undefined) {
    const state = position > 0 && { requestState: JSON.stringify(answered) };
    return inputRequired({ inputRequests: { [key]: question }, ...state });
  }
  request.answered = { ...answered, [key]: answer };
  const checked = schema['~standard'].validate(answer);
  if ('value' in checked && !checked.issues) return checked.value;
  throw new SdkError(SdkErrorCode.InvalidResult, `Invalid result for ${question.method}`);
}

/** The state holds nothing but the client's own answers. They are checked like new ones, so it needs no signature. */
function earlierAnswer(request: AskingRequest, key: string): unknown {
  try {
    const answers = JSON.parse(request.requestState<string>() ?? '{}') as Record<string, unknown>;
    return answers[key];
  } catch {
    return undefined;
  }
}
