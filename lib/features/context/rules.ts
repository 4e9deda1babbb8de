import { defineRule } from '../../rules/rule';

export const HANDLER_CONTEXT = defineRule({
  id: 'handler-context',
  level: 'todo',
  summary: 'Code may still expect the flat v1 `extra` object.',
  step: 'Read ctx.mcpReq (signal, id, _meta, send, notify) and ctx.http (authInfo, req) instead.',
});

export const REQUEST_INFO = defineRule({
  id: 'request-info',
  level: 'todo',
  lasting: true,
  summary: '`extra.requestInfo` is now a web Request, and it goes somewhere that could not be followed.',
  step: 'Check that the receiver calls headers.get(name) and takes url as a string, then delete this TODO.',
});
