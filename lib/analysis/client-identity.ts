// On a 2026-07-28 stdio connection the getters for the client's identity are unset, and each request carries it instead.
import type * as t from '@babel/types';
import {
  contains,
  enclosingFunction,
  isCall,
  parametersOf,
  parentOf,
  unwrap,
  userOf,
  type Call,
  type Node,
} from '../source/ast';
import { bindingOf, type Binding } from '../source/bindings';
import { fileOf, textOf } from '../source/source-file';
import { fact, isInTest, type Analysis } from './analysis';
import { methodCalls, type MethodCall } from './blockers/blocker';
import { isDeclared, isSdk } from './flow/values';
import type { Handler } from './handlers';
import { servingsOf } from './serving/servings';

/** A function that has the context as a parameter, or will have. */
export interface ContextSource {
  fn: t.Function;
  parameter?: Binding;
  /** The SDK already passes it, at this position. */
  handler?: Handler;
  /** For a helper: each call, and where that call gets its own context. */
  calls?: { call: Call; source: ContextSource }[];
}

export interface IdentityRead extends MethodCall {
  /** Absent where no request is at hand. */
  source?: ContextSource;
}

const MAX_HELPER_DEPTH = 4;

export const identityReads = fact((analysis): IdentityRead[] =>
  methodCalls(analysis)
    .filter(
      ({ name, role, call }) =>
        /^getClient(Version|Capabilities)$/.test(name) && role === 'server' && !isFallback(call),
    )
    .filter(({ servers, call }) => {
      const served = servingsOf(analysis, servers, call);
      return served.length === 0 || served.some(({ transport }) => transport === 'stdio');
    })
    .map(read => ({ ...read, source: contextSourceOf(analysis, read.call, 0) })),
);

function isFallback(call: Call): boolean {
  const user = userOf(call);
  return (
    user?.type === 'LogicalExpression' && contains(user.right, call) && /\benvelope\b|_META_KEY/.test(textOf(user.left))
  );
}

function contextSourceOf(analysis: Analysis, node: Node, depth: number): ContextSource | undefined {
  const { flow, handlers, project } = analysis;
  if (!project.canEdit(fileOf(node).path) || isInTest(analysis, node) || depth > MAX_HELPER_DEPTH) return undefined;
  for (let fn = enclosingFunction(node); fn; fn = enclosingFunction(fn)) {
    const parameters = parametersOf(fn);
    const isContext = (parameter: Node): boolean =>
      flow.is(parameter, 'context') &&
      flow.valuesOf(parameter).every(value => isSdk(value, 'context') || isDeclared(value));
    const parameter = bindingOf(parameters.find(candidate => candidate.type === 'Identifier' && isContext(candidate)));
    if (parameter) return { fn, parameter };

    const callers = flow
      .callersOf(fn)
      .filter(caller => !isCall(caller) || !caller.arguments.some(arg => unwrap(arg) === fn));
    const handler = handlers.find(({ functions }) => functions.includes(fn));
    const canGrow = parameters.every(({ type }) => type !== 'RestElement');
    if (handler)
      return canGrow && callers.length === 0 && parameters.length <= (handler.contextAt ?? -1)
        ? { fn, handler }
        : undefined;
    if (callers.length === 0) continue;
    return canGrow ? helperSource(analysis, fn, callers, depth) : undefined;
  }
  return undefined;
}

function helperSource(analysis: Analysis, fn: t.Function, callers: Node[], depth: number): ContextSource | undefined {
  const { flow } = analysis;
  const holder = parentOf(fn);
  // A declared function type, or another function behind the same call, would not take the new parameter.
  const isTyped = holder?.type === 'VariableDeclarator' && 'typeAnnotation' in holder.id && !!holder.id.typeAnnotation;
  const isOptional = (parameter: Node): boolean => 'optional' in parameter && parameter.optional === true;
  if (isTyped || parametersOf(fn).some(isOptional)) return undefined;
  const calls = callers.map(call => {
    const isPlain =
      isCall(call) && flow.valuesOf(call.callee).length === 1 && call.arguments.length === parametersOf(fn).length;
    const source =
      isPlain && flow.functionsOf(call.callee)[0] === fn ? contextSourceOf(analysis, call, depth + 1) : undefined;
    return source && { call: call as Call, source };
  });
  return calls.every(call => call !== undefined) ? { fn, calls } : undefined;
}
