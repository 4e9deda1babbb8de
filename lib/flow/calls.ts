import { isBuiltin } from 'node:module';
import type * as t from '@babel/types';
import { isZodSpecifier, parseSpecifier } from '../sdk/specifier';
import { annotationOf, parametersOf, type Node } from '../source/ast';
import type { Cell } from './cells';
import type { Argument, Graph, Invocation } from './graph';
import { read } from './properties';
import { callSdkMethod, roleOfExport } from './sdk-model';
import { ELEMENT, GLOBAL, HELPER, type ImportValue, type Value } from './values';
import { callZod, callZodMethod } from './zod-model';

/** How many positions of a spread argument are told apart. No handler takes more. */
const SPREAD_POSITIONS = 3;

export const isThirdParty = (module: string): boolean =>
  module !== GLOBAL && module !== HELPER && !isBuiltin(module) && !parseSpecifier(module) && !isZodSpecifier(module);

/** The cell that a pattern or parameter is filled from. */
export function inputOf(graph: Graph, pattern: Node): Cell {
  return graph.slot(pattern, 'result');
}

export function invoke(graph: Graph, callee: Value, call: Invocation): void {
  if (callee.kind === 'function') enter(graph, callee.node, call);
  else if (callee.kind === 'class') construct(graph, callee.node, call);
  else if (callee.kind === 'import') callImport(graph, callee, call);
  else if (callee.kind === 'foreign') call.result.unknown('library', call.node).add(foreign(graph, callee.module));
  else if (callee.kind === 'trace') call.result.add(callee);
  else if (callee.kind === 'signature')
    call.result.receive(graph.nodeCells.get(annotationOf(callee.node) ?? callee.node));
  else if (callee.kind !== 'member') return;
  else if (callee.owner.kind === 'sdk') callSdkMethod(graph, callee.owner, callee.name, call);
  else callZodMethod(graph, callee.owner, callee.name, call);
}

/** Calls whatever is in `callback`, on behalf of the call at `node`. */
export function callBack(graph: Graph, node: Node, callback: Argument | undefined, ...args: Cell[]): Cell {
  const result = graph.cell();
  if (callback) result.need(callback.cell);
  callback?.cell.each(value => invoke(graph, value, { node, args: args.map(cell => ({ cell })), result }));
  return result;
}

export function passArguments(graph: Graph, fn: t.Function, args: Argument[]): void {
  const cells = args.flatMap(({ cell, spread }) =>
    spread ? Array.from({ length: SPREAD_POSITIONS }, (_, i) => read(graph, cell, String(i))) : [cell],
  );
  parametersOf(fn).forEach((param, position) => {
    if (param.type !== 'RestElement') return void inputOf(graph, param).receive(cells[position]);
    const rest = graph.holder({ kind: 'list', node: param, positional: true });
    inputOf(graph, param).add(rest);
    cells.slice(position).forEach((cell, i) => [String(i), ELEMENT].map(key => graph.field(rest, key).receive(cell)));
  });
}

function enter(graph: Graph, fn: t.Function, { node, args, result }: Invocation): void {
  graph.recordCall(node, fn);
  passArguments(graph, fn, args);
  result.modelled().receive(graph.slot(fn, 'result'));
}

function construct(graph: Graph, node: t.Class, call: Invocation): void {
  call.result
    .modelled()
    .add(graph.holder({ kind: 'instance', node }))
    .receive(graph.slot(node, 'traits'));
  // A cell tells a listener of each value once, so classes that extend each other end.
  const runConstructor = (value: Value): void => {
    if (value.kind !== 'class') return;
    const constructor = constructorOf(value.node);
    if (constructor) enter(graph, constructor, { ...call, result: graph.cell() });
    else graph.slot(value, 'bases').each(runConstructor);
  };
  runConstructor(graph.holder({ kind: 'class', node }));
}

export function constructorOf(node: t.Class): t.ClassMethod | undefined {
  return node.body.body.find(
    (member): member is t.ClassMethod => member.type === 'ClassMethod' && member.kind === 'constructor',
  );
}

function foreign(graph: Graph, module: string): Value {
  return graph.intern(module, '(result)', { kind: 'foreign', module });
}

function callImport(graph: Graph, callee: ImportValue, call: Invocation): void {
  const { node, args, result } = call;
  const { module, name } = callee;
  const role = roleOfExport(callee);
  if (role) return void result.modelled().add(graph.sdk(role, node));
  if (isZodSpecifier(module)) return callZod(graph, callee, call);
  if (name === 'completable') return void result.modelled().receive(args[0]?.cell);
  if (node.type === 'NewExpression')
    result.modelled().add(graph.intern(node, module, { kind: 'foreign', module, node }));
  else result.unknown('library', node).add(foreign(graph, module));
  if (!isThirdParty(module)) return;

  // A library that is given a function may wrap it and give it back, or call it with something of its own.
  const passed = graph.cell(graph.intern(module, '(passed)', { kind: 'foreign', module, passed: true }));
  for (const { cell } of args) {
    cell.each(value => {
      if (value.kind === 'function') passArguments(graph, value.node, [{ cell: passed }]);
      if (value.kind === 'function' || value.kind === 'sdk') result.add(value);
    });
  }
}
