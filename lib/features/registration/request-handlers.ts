import { handlersIn, type Analysis } from '../../mcp/analysis';
import type { Handler } from '../../mcp/handlers';
import { observe, type Observation } from '../../rules/observation';
import { isTaskSchema } from '../../sdk/methods';
import { isCall, rootOf, type Call, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { FileEdit } from '../../transform/file-edit';
import type { Transform } from '../../transform/transform';
import { passCustomMethod } from './custom-method';
import { REGISTRATION } from './rules';

/** The calls of `setRequestHandler` and `setNotificationHandler` that are not yet given a method name. */
function callsWithSchema({ flow }: Analysis, handlers: Handler[]): { call: Call; schema: Node; method?: string }[] {
  return handlers.flatMap(({ kind, node, method }) => {
    if ((kind !== 'request' && kind !== 'notification') || !isCall(node) || node.arguments.length !== 2) return [];
    const schema = node.arguments[0]!;
    return flow.knownValuesOf(schema).some(value => value.kind === 'text') ? [] : [{ call: node, schema, method }];
  });
}

function passMethodNames(edit: FileEdit, analysis: Analysis): void {
  for (const { call, schema, method } of callsWithSchema(analysis, handlersIn(analysis, edit.file))) {
    // A wrapper's parameter stands for whatever its callers pass, also those out of sight.
    if (bindingOf(rootOf(schema))?.kind === 'param') continue;
    if (method === undefined) passCustomMethod(edit, analysis.flow, call);
    else edit.replace(schema, edit.string(method));
    if (method !== undefined && call.typeParameters) edit.replace(call.typeParameters, '');
  }
}

function inspect(analysis: Analysis): Observation[] {
  return callsWithSchema(analysis, analysis.handlers)
    .filter(({ schema }) => !isTaskSchema(analysis.flow.sdkName(schema) ?? ''))
    .map(({ call }) =>
      observe(REGISTRATION, call, 'v2 takes the name of the method here, and not a schema of the request.', 'method'),
    );
}

export const transform = {
  id: 'request-handlers',
  purpose: 'setRequestHandler takes a method name instead of a schema',
  rules: [REGISTRATION],
  passes: [passMethodNames],
  inspect,
} satisfies Transform;
