import { defineRule } from '../../rules/rule';

export const CHANGED_BEHAVIOUR = defineRule({
  id: 'changed-behaviour',
  level: 'todo',
  summary: 'Code matches on something that v2 words or reports differently.',
  step: "Match on the error's class and code instead of its text.",
  cases: {
    unknownTool: {
      when: 'A call to an unknown tool',
      step: 'Expect the call to reject with a ProtocolError whose code is -32602.',
    },
    unknownToolMessage: {
      when: 'A message that calls an unknown tool',
      step: 'Expect a JSON-RPC error whose code is -32602, and no result.',
    },
    anyTool: {
      when: 'A call of a tool whose name comes from outside',
      step: 'Catch the ProtocolError whose code is -32602, and treat it as you treat isError.',
    },
    notFoundCode: {
      when: 'The error code -32002',
      step: 'Use -32602, as ResourceNotFoundError does, and have clients accept it. If the code means something else here, choose another.',
    },
    internals: {
      when: "A use of the SDK's private members",
      step: 'Use the public API, or check this against v2 and waive this TODO.',
    },
    messageInfo: {
      when: "`requestInfo` in a transport's `onmessage`",
      step: 'Use `request` in its place. It is a web Request, so a header is `request.headers.get(name)`.',
    },
    listChanged: {
      when: '`listChanged: false` for a list that changes',
      step: 'Set it to true, so that clients still listen for the changes.',
    },
    origin: {
      when: 'The Origin check of `createMcpExpressApp`',
      step: 'Pass allowedOrigins if browsers on other origins call this server, or else waive this TODO.',
    },
  },
});
