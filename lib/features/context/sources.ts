// How code that has no context yet can get the one of the request that it runs for.
import type * as t from '@babel/types';
import { append, getOrCreate, unique } from '../../collections';
import { NOTHING, type Value } from '../../flow/values';
import { fact, isInTest, runtimeFiles, type Analysis } from '../../mcp/analysis';
import type { Handler } from '../../mcp/handlers';
import {
  ancestorsOf,
  annotationOf,
  contains,
  isCall,
  isFunction,
  parametersOf,
  parentOf,
  unwrap,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { fileOf, textOf } from '../../source/source-file';
import { isContext } from './contexts';
import { lostHandlerCalls } from './doubles';
import { handOffs } from './hand-offs';

export type Signature = t.TSFunctionType | t.TSMethodSignature;

/** A function that has the context as a parameter, or can be given it. */
export interface ContextSource {
  fn: t.Function;
  parameter?: Binding;
  /** The SDK already passes it, and the function only has to take it. */
  handler?: Handler;
  /** For a helper: each call, and where that call gets its own context. */
  calls?: { call: Call; source: ContextSource }[];
  /** The written types of the function, which need the parameter too. */
  signatures?: Signature[];
  /** A test or a declared type may leave it out. */
  isOptional: boolean;
}

const handlersByFunction = fact(({ handlers }) => {
  const byFunction = new Map<t.Function, Handler[]>();
  for (const handler of handlers) for (const fn of handler.functions) append(byFunction, fn, handler);
  return byFunction;
});

/** Functions that are handed to unseen code or assigned somewhere, and so may have callers that the flow does not know. */
const passedFunctions = fact(analysis => {
  const passed = runtimeFiles(analysis).flatMap(file => [
    ...[...file.calls, ...file.find('NewExpression')].flatMap(call =>
      analysis.flow.calleesOf(call).length > 0 ? [] : call.arguments,
    ),
    ...file
      .find('AssignmentExpression')
      .flatMap(({ left, right }) => (/^(module\.)?exports\b/.test(textOf(left)) ? [] : right)),
  ]);
  const values = [
    ...passed.flatMap(node => analysis.flow.knownValuesOf(node)),
    ...handOffs(analysis).flatMap(each => [...each.values]),
  ];
  return new Set(values.flatMap(value => (value.kind === 'function' ? value.node : [])));
});

const known = fact(() => new Map<t.Function, ContextSource | undefined>());

/** A callback of `map` or `then` is not called by name, and simply sees the variables around it. */
function callersOf({ flow }: Analysis, fn: t.Function): Node[] {
  return flow.callersOf(fn).filter(caller => !isCall(caller) || !caller.arguments.some(arg => unwrap(arg) === fn));
}

/** Whether a type that is written elsewhere may fix the function's parameters. */
function mayHaveDeclaredType(fn: t.Function): boolean {
  const holder = parentOf(fn);
  if (!fileOf(fn).isTypeScript || /^(FunctionDeclaration|Class\w*Method)$/.test(fn.type)) return false;
  return holder?.type !== 'VariableDeclarator' || annotationOf(holder.id) !== undefined;
}

function ownParameter(analysis: Analysis, fn: t.Function): ContextSource | undefined {
  const { flow } = analysis;
  const isDouble = (value: Value): boolean =>
    value === NOTHING || (value.kind === 'object' && isInTest(analysis, value.node));
  for (const parameter of parametersOf(fn)) {
    const values = parameter.type === 'Identifier' ? flow.knownValuesOf(parameter) : [];
    const isSdkTyped = flow.valuesOfType(annotationOf(parameter)).some(isContext);
    if (values.some(isContext) && (isSdkTyped || values.every(value => isContext(value) || isDouble(value)))) {
      const isOptional = !values.every(isContext) || lostHandlerCalls(analysis).length > 0;
      return { fn, parameter: bindingOf(parameter), isOptional };
    }
  }
  return undefined;
}

function asHandler(analysis: Analysis, fn: t.Function, [handler, ...others]: Handler[]): ContextSource | undefined {
  const callers = callersOf(analysis, fn);
  const position = handler?.contextAt ?? -1;
  const canGrow = parametersOf(fn).length <= position && others.every(({ contextAt }) => contextAt === position);
  if (!canGrow || !callers.every(caller => isInTest(analysis, caller))) return undefined;
  const isRetyped = handler?.callback !== fn && mayHaveDeclaredType(fn);
  return { fn, handler, isOptional: isRetyped || callers.length > 0 || lostHandlerCalls(analysis).length > 0 };
}

/** Whether the call has the context as the argument after the function's last parameter, as a wrapper's call does. */
function passesContext({ flow }: Analysis, call: Node, position: number): boolean {
  const args = isCall(call) ? call.arguments : [];
  const [first] = args;
  const valuesAt = (i: number): Value[] =>
    first?.type === 'SpreadElement'
      ? flow.propertyOf(flow.knownValuesOf(first.argument), String(i))
      : flow.knownValuesOf(args[i]);
  const isShifted = position > 0 && valuesAt(0).some(isContext);
  return !isShifted && valuesAt(position).length > 0 && valuesAt(position).every(isContext);
}

/** The types behind a call of the function, or nothing if the call may mean something that takes no new argument. */
function signaturesAt(analysis: Analysis, call: Call, fn: t.Function): Signature[] | undefined {
  const { flow, project } = analysis;
  const arity = parametersOf(fn).length;
  const others = flow
    .knownValuesOf(call.callee)
    .filter(value => value !== NOTHING && !('node' in value && value.node === fn));
  const signatures = others.flatMap(value => (value.kind === 'signature' ? (value.node as Signature) : []));
  const canGrow = (signature: Signature): boolean =>
    project.canEdit(fileOf(signature).path) &&
    signature.parameters.length === arity &&
    signature.parameters.every(({ type }) => type !== 'RestElement');
  const isDouble = (value: Value): boolean => value.kind === 'function' && isInTest(analysis, value.node);
  const isAlone =
    flow.functionsOf(call.callee).includes(fn) && others.every(value => value.kind === 'signature' || isDouble(value));
  const isTypeInSight = signatures.length > 0 || !mayHaveDeclaredType(fn);
  return isAlone && isTypeInSight && signatures.every(canGrow) ? signatures : undefined;
}

function asHelper(analysis: Analysis, fn: t.Function): ContextSource | undefined {
  if (passedFunctions(analysis).has(fn)) return undefined;
  const parameters = parametersOf(fn);
  const callers = callersOf(analysis, fn);
  const runtimeCallers = callers.filter(caller => !isInTest(analysis, caller));
  if (runtimeCallers.length === 0) return undefined;
  if (runtimeCallers.every(call => passesContext(analysis, call, parameters.length))) return { fn, isOptional: true };

  const calls = runtimeCallers.flatMap(call => {
    if (!isCall(call) || call.arguments.length > parameters.length) return [];
    const isPlain = call.arguments.every(({ type }) => type !== 'SpreadElement');
    const signatures = isPlain ? signaturesAt(analysis, call, fn) : undefined;
    const source = signatures && contextSourceAt(analysis, call);
    return source ? [{ call, source, signatures }] : [];
  });
  if (calls.length < runtimeCallers.length) return undefined;
  const signatures = unique(calls.flatMap(call => call.signatures));
  const hasOptional = parameters.some(
    param => param.type === 'AssignmentPattern' || ('optional' in param && param.optional),
  );
  const mayBeOmitted = hasOptional || signatures.length > 0 || calls.length < callers.length;
  return { fn, calls, signatures, isOptional: mayBeOmitted || calls.some(({ source }) => source.isOptional) };
}

function sourceIn(analysis: Analysis, fn: t.Function): ContextSource | undefined {
  return getOrCreate(known(analysis), fn, () => {
    // A function that calls itself finds this, and is left alone.
    known(analysis).set(fn, undefined);
    const own = ownParameter(analysis, fn);
    if (own || parametersOf(fn).some(({ type }) => type === 'RestElement')) return own;
    const handlers = handlersByFunction(analysis).get(fn);
    return handlers ? asHandler(analysis, fn, handlers) : asHelper(analysis, fn);
  });
}

function isHiddenAt(node: Node, parameter: Binding): boolean {
  const isBetween = ({ scope }: Binding): boolean => contains(parameter.scope, scope) && contains(scope, node);
  return fileOf(node)
    .bindingsNamed(parameter.name)
    .some(other => other !== parameter && isBetween(other));
}

/** Nothing where the code can also run outside a request, or where a new parameter is not known to be safe. */
export function contextSourceAt(analysis: Analysis, node: Node): ContextSource | undefined {
  if (!analysis.project.canEdit(fileOf(node).path)) return undefined;
  const around = ancestorsOf(node).filter(isFunction);
  const fn =
    around.find(each => handlersByFunction(analysis).has(each) || ownParameter(analysis, each)) ??
    around.find(each => callersOf(analysis, each).length > 0);
  const source = fn && sourceIn(analysis, fn);
  return source?.parameter && isHiddenAt(node, source.parameter) ? undefined : source;
}
