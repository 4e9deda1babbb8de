import { defineRule } from '../../rules/rule';

export const ERROR_CLASS = defineRule({
  id: 'error-class',
  level: 'todo',
  summary: 'Code tells errors apart in a way that v2 has split or renamed.',
  step: 'Use SdkError for timeouts and closed connections, SdkHttpError for HTTP, ProtocolError for the rest.',
  cases: {
    abort: {
      when: 'An aborted request',
      step: 'Test signal.aborted instead, or call signal.throwIfAborted() before the request.',
    },
    result: {
      when: 'A malformed result',
      step: 'Also test for an SdkError whose code is SdkErrorCode.InvalidResult.',
    },
    oauth: {
      when: 'An OAuth error',
      step: 'For errors of a client, import OAuthError from @modelcontextprotocol/client and compare its code.',
    },
  },
});
