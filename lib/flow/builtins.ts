// How values pass through the language's own functions, and through the helpers that compilers emit.
import { words } from '../collections';
import type { Node } from '../source/ast';
import { callBack, invoke } from './calls';
import type { Cell } from './cells';
import type { Graph } from './graph';
import type { Invocation } from './invocation';
import { addBases, iterate, pair, read, write } from './properties';
import { ELEMENT, GLOBAL, isHolder, type Holder, type Value } from './values';

const VISITS = words('forEach map flatMap filter find findLast some every sort toSorted');
const GIVES_SAME = words('filter slice sort toSorted reverse toReversed concat flat');
const GIVES_ONE = words('find findLast at pop shift get');
const STORES = words('push unshift add set');
const GIVES_FIRST_ARGUMENT = words(
  'Object.freeze Object.assign Promise.resolve Promise.all Array.from structuredClone',
);
const MAKES_COLLECTION = words(
  'Object.values Object.entries Object.fromEntries Object.create Map WeakMap Set WeakSet Array',
);
const PASSES_ON = new Set([...GIVES_FIRST_ARGUMENT, ...MAKES_COLLECTION]);
const OF_COLLECTIONS = new Set([...VISITS, ...GIVES_SAME, ...GIVES_ONE, ...STORES, 'entries', 'values']);

/** Models a call of a global function. Returns false for one that passes no value on. */
export function callGlobal(graph: Graph, callee: Value, call: Invocation): boolean {
  if (callee.kind !== 'import' || callee.module !== GLOBAL || !PASSES_ON.has(callee.name)) return false;
  const { node, args, result } = call;
  const first = args[0]?.cell ?? graph.cell();
  const fill = (holder: Holder, elements: Cell): Cell =>
    graph.field(holder, ELEMENT).receive(elements) && result.add(holder);
  const fromEntries = (): Cell => read(graph, iterate(graph, node, first), '1');

  if (callee.name === 'Object.assign') {
    first.each(target => isHolder(target) && args.slice(1).forEach(({ cell }) => addBases(graph, target, cell)));
  }
  if (GIVES_FIRST_ARGUMENT.has(callee.name)) result.receive(first);
  else if (callee.name === 'Object.values') result.add(graph.list(node, read(graph, first, undefined)));
  else if (callee.name === 'Object.entries')
    result.add(graph.list(node, pair(graph, node, read(graph, first, undefined))));
  else if (callee.name === 'Object.fromEntries') fill(graph.holder({ kind: 'object', node }), fromEntries());
  else if (callee.name === 'Object.create') result.add(graph.holder({ kind: 'object', node }));
  else if (/^(Weak)?Map$/.test(callee.name)) fill(graph.holder({ kind: 'map', node }), fromEntries());
  else result.add(graph.list(node, iterate(graph, node, first)));
  result.modelled();
  return true;
}

/** Models `receiver.name(...)` for the methods of functions, promises, arrays, sets and maps. */
export function callBuiltinMethod(graph: Graph, receiver: Cell, name: string, call: Invocation): void {
  const { node, args, result } = call;
  // A promise is not told from what it resolves to.
  if (name === 'then') result.modelled().receive(callBack(graph, node, args[0], receiver));
  else if (name === 'catch') result.receive(receiver);
  else if (name === 'finally' || (name === 'bind' && args.length <= 1)) result.modelled().receive(receiver);
  else if (name === 'call') receiver.each(value => invoke(graph, value, { ...call, args: args.slice(1) }));
  else if (name === 'apply') {
    receiver.each(value =>
      invoke(graph, value, { ...call, args: args.slice(1).map(({ cell }) => ({ cell, spread: true })) }),
    );
  } else if (OF_COLLECTIONS.has(name))
    receiver.each(value => (value.kind === 'list' || value.kind === 'map') && callCollection(graph, value, name, call));
}

function callCollection(graph: Graph, collection: Holder, name: string, { node, args, result }: Invocation): void {
  const elements = graph.anyField(collection);
  const returned = VISITS.has(name) ? callBack(graph, node, args[0], elements) : undefined;
  const give = (items?: Cell): Cell => result.modelled().add(graph.list(node, items));
  if (STORES.has(name)) {
    const stored = name === 'set' ? args.slice(1) : args;
    for (const { cell, spread } of stored)
      write(graph, graph.cell(collection), undefined, spread ? iterate(graph, node, cell) : cell);
  } else if (GIVES_ONE.has(name)) result.modelled().receive(elements);
  else if (name === 'entries') give(pair(graph, node, elements));
  else if (name === 'map') give(returned);
  else if (name === 'flatMap' && returned) give(iterate(graph, node, returned));
  else if (name === 'values' || GIVES_SAME.has(name)) give(elements);
  if (name === 'concat') for (const { cell } of args) give(iterate(graph, node, cell));
  if (name === 'flat') give(iterate(graph, node, elements));
}

/** The generator that holds the body of an `async` function compiled for ES2016 or earlier. */
export function compiledAsyncBody(call: Node): Node | undefined {
  const body = call.type === 'CallExpression' && call.arguments.length === 4 ? call.arguments[3] : undefined;
  return body?.type === 'FunctionExpression' && body.generator ? body : undefined;
}
