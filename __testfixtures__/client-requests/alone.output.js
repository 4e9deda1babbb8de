import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  isInputRequiredResult,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  specTypeSchemas,
} from '@modelcontextprotocol/server';
import { createHash } from 'node:crypto';

const app = new McpServer({ name: 'roots', version: '1.0.0' });

app.registerTool('count', {}, async (ctx) => {
  const found = ctx.mcpReq.envelope
    ? listRootsOnRetry(ctx.mcpReq)
    : await app.server.listRoots();
  if (isInputRequiredResult(found)) return found;
  return { content: [{ type: 'text', text: `${found.roots.length} roots` }] };
});

/** `listRoots` for a 2026-07-28 request. The code before it runs again, so that code must have no effect. */
export function listRootsOnRetry(request) {
  const { roots } = capabilitiesSentWith(request);
  if (!roots) throw new ProtocolError(ProtocolErrorCode.MethodNotFound, 'Method not found');
  return answerOnRetry(request, inputRequired.listRoots(), specTypeSchemas.ListRootsResult);
}

function capabilitiesSentWith({ envelope }) {
  const sent = envelope;
  return sent[CLIENT_CAPABILITIES_META_KEY] ?? {};
}

/** The client's answer, or the result that asks for it. The client then calls again, and the handler starts over. */
function answerOnRetry(request, question, schema) {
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
function earlierAnswer(request, key) {
  try {
    const answers = JSON.parse(request.requestState() ?? '{}');
    return answers[key];
  } catch {
    return undefined;
  }
}
