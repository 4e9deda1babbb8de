import { isBuiltin } from 'node:module';
import type * as t from '@babel/types';
import { annotationOf, parametersOf, type Node } from '../source/ast';
import type { Cell } from './cells';
import type { Graph, Model } from './graph';
import type { Argument, Invocation } from './invocation';
import { read } from './properties';
import { ELEMENT, GLOBAL, type ImportValue, type Value } from './values';

/** How many positions of a spread argument are told apart. Few callbacks take more. */
const SPREAD_POSITIONS = 3;

export const isThirdParty = (module: string, model: Model): boolean =>
  module !== GLOBAL && !isBuiltin(module) && !model.covers(module);

export function invoke(graph: Graph, callee: Value, call: Invocation): void {
  if (callee.kind === 'function') enter(graph, callee.node, call);
  else if (callee.kind === 'class') construct(graph, callee.node, call);
  else if (graph.model.call(graph, callee, call)) return;
  else if (callee.kind === 'import') callImport(graph, callee, call);
  else if (callee.kind === 'foreign') call.result.unknown('library', call.node).add(foreign(graph, callee.module));
  else if (callee.kind === 'trace') call.result.add(callee);
  else if (callee.kind === 'signature')
    call.result.receive(graph.nodeCells.get(annotationOf(callee.node) ?? callee.node));
}

/** Calls whatever is in `callback`, on behalf of the call at `node`. */
export function callBack(graph: Graph, node: Node, callback: Argument | undefined, ...args: Cell[]): Cell {
  const result = graph.cell();
  if (callback) result.need(callback.cell);
  callback?.cell.each(value => invoke(graph, value, { node, args: args.map(cell => ({ cell })), result }));
  return result;
}

export function passArguments(graph: Graph, fn: t.Function, args: Argument[]): void {
  const parameters = parametersOf(fn);
  if (parameters.length === 0) return;
  const positionsOf = ({ cell, spread }: Argument): Cell | Cell[] =>
    spread ? Array.from({ length: SPREAD_POSITIONS }, (_, i) => read(graph, cell, String(i))) : cell;
  const cells = args.some(({ spread }) => spread) ? args.flatMap(positionsOf) : args.map(({ cell }) => cell);
  parameters.forEach((param, position) => {
    if (param.type !== 'RestElement') return void graph.port(param).receive(cells[position]);
    const rest = graph.holder({ kind: 'list', node: param, positional: true });
    graph.port(param).add(rest);
    cells.slice(position).forEach((cell, i) => [String(i), ELEMENT].map(key => graph.field(rest, key).receive(cell)));
  });
}

function enter(graph: Graph, fn: t.Function, { node, args, result }: Invocation): void {
  graph.recordCall(node, fn);
  passArguments(graph, fn, args);
  result.modelled().receive(graph.port(fn));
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
    else graph.slot(value, 'bases').eachIfNew(runConstructor);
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
  const { module } = callee;
  if (node.type === 'NewExpression')
    result.modelled().add(graph.intern(node, module, { kind: 'foreign', module, node }));
  else result.unknown('library', node).add(foreign(graph, module));
  if (!isThirdParty(module, graph.model)) return;

  // A library that is given a function may wrap it and give it back, or call it with something of its own.
  const passed = graph.cell(graph.intern(module, '(passed)', { kind: 'foreign', module, passed: true }));
  for (const { cell } of args) {
    cell.each(value => {
      if (value.kind === 'function') passArguments(graph, value.node, [{ cell: passed }]);
      if (value.kind === 'function' || graph.model.isVital(value)) result.add(value);
    });
  }
}
