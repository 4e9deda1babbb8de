import {
  inputRequired,
  inputResponse,
  ProtocolError,
  ProtocolErrorCode,
  UrlElicitationRequiredError,
  type InputRequiredResult,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { internalsOf, type RawHandler } from './shared';

/**
 * A thrown `UrlElicitationRequiredError` asks the client to open the URLs. It then calls again, as a 2025 client does.
 * 2026-07-28 has no `notifications/elicitation/complete`, so sending one does nothing.
 */
export function openUrls(server: Server): void {
  const notification = server.notification.bind(server);
  server.notification = async (message, options) => {
    if (message.method !== 'notifications/elicitation/complete') await notification(message, options);
  };
  server.createElicitationCompletionNotifier = () => () => Promise.resolve();

  // The SDK drops the URLs in this method, before a middleware can see them.
  const internals = internalsOf(server);
  const invoke = internals._invokeInputRequiredCapableHandler.bind(server);
  internals._invokeInputRequiredCapableHandler = (method, handler, ...rest) => {
    const asking: RawHandler = (request, ctx) =>
      handler(request, ctx).catch((error: unknown) => askToOpenUrls(error, ctx));
    return invoke(method, asking, ...rest);
  };
}

function askToOpenUrls(error: unknown, { mcpReq }: ServerContext): InputRequiredResult {
  if (!(error instanceof UrlElicitationRequiredError)) throw error;
  const questions = error.elicitations.map(
    ({ message, url }, i) => [`mcp-compat/url-${String(i)}`, inputRequired.elicitUrl({ message, url })] as const,
  );
  const answers = questions.map(([key]) => inputResponse(mcpReq.inputResponses, key));
  if (answers.some(answer => answer.kind === 'elicit' && answer.action !== 'accept')) {
    throw new ProtocolError(ProtocolErrorCode.InvalidRequest, error.message);
  }
  return inputRequired({ inputRequests: Object.fromEntries(questions) });
}
