import type * as t from '@babel/types';
import {
  closest,
  enclosingFunction,
  isClass,
  isFunction,
  isMember,
  isWrapper,
  keyOf,
  literalText,
  parentOf,
  unwrap,
  type Call,
  type Node,
} from '../source/ast';
import { loadedSource } from '../source/import-list';
import { callBuiltinMethod, callGlobal, compiledAsyncBody } from './builtins';
import { invoke } from './calls';
import type { Cell } from './cells';
import type { Graph } from './graph';
import type { Argument, Invocation } from './invocation';
import type { Links } from './links';
import { commonJsCell, interopCell, isGlobal } from './modules';
import { iterate, read } from './properties';
import { typeCell } from './types';
import { ELEMENT, GLOBAL, NOTHING, SOME_TEXT, type Holder, type Value } from './values';

/** Builds the cell of an expression that is not a variable. The linker remembers it. */
export function expressionCell(linker: Links, node: Node): Cell {
  const { graph } = linker;
  const either = (...nodes: Node[]): Cell =>
    nodes.reduce((cell, option) => cell.receive(linker.cellOf(option)), graph.cell());
  if (isFunction(node)) return graph.cell(graph.holder({ kind: 'function', node }));
  if (isClass(node)) return graph.cell(graph.holder({ kind: 'class', node }));
  if (node.type === 'TSAsExpression' || node.type === 'TSTypeAssertion') {
    return either(node.expression).receive(typeCell(linker, node.typeAnnotation));
  }
  if (isWrapper(node)) return linker.cellOf(node.expression);
  const exported = commonJsCell(linker, node);
  if (exported) return exported;
  if (isMember(node)) return read(graph, linker.cellOf(node.object), keyOf(node));

  switch (node.type) {
    case 'Identifier':
      if (node.name === 'undefined') return graph.cell(NOTHING);
      if (node.name === 'arguments') return graph.cell().unknown('unmodelled', node);
      return graph.cell(graph.imported(GLOBAL, node.name === 'globalThis' ? '' : node.name));
    case 'ThisExpression':
    case 'Super':
      return thisCell(linker, node);
    case 'StringLiteral':
    case 'TemplateLiteral':
      return graph.cell({ kind: 'text', node });
    case 'TaggedTemplateExpression':
      return graph.cell(SOME_TEXT).unknown('unmodelled', node);
    case 'BinaryExpression':
      return node.operator === '+' ? graph.cell(SOME_TEXT) : graph.cell();
    case 'NumericLiteral':
    case 'BigIntLiteral':
    case 'BooleanLiteral':
    case 'RegExpLiteral':
    case 'UnaryExpression':
    case 'UpdateExpression':
      return graph.cell();
    case 'NullLiteral':
      return graph.cell(NOTHING);
    case 'AwaitExpression':
    case 'YieldExpression':
      return node.argument ? linker.cellOf(node.argument) : graph.cell();
    case 'AssignmentExpression':
      return node.operator === '=' ? linker.cellOf(node.right) : either(node.left, node.right);
    case 'SequenceExpression':
      return linker.cellOf(node.expressions.at(-1)!);
    case 'ConditionalExpression':
      return either(node.consequent, node.alternate);
    case 'LogicalExpression':
      return node.operator === '&&' ? either(node.right).add(NOTHING) : withFallback(linker, node);
    case 'ObjectExpression':
      return objectCell(linker, node);
    case 'ArrayExpression':
      return graph.cell(arrayValue(linker, node));
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return callCell(linker, node);
    default:
      return graph.cell().unknown('unmodelled', node);
  }
}

const isSomething = (value: Value): boolean => value !== NOTHING;

function withFallback(linker: Links, { left, right }: t.LogicalExpression): Cell {
  return linker.graph.cell().receive(linker.cellOf(right)).receive(linker.cellOf(left), isSomething);
}

function thisCell({ graph, cellOf }: Links, node: Node): Cell {
  const bindsThis = (ancestor: Node): ancestor is Node => {
    if (/^Class\w*Property$/.test(ancestor.type)) return true;
    return (
      isFunction(ancestor) &&
      ancestor.type !== 'ArrowFunctionExpression' &&
      !compiledAsyncBody(parentOf(ancestor) ?? ancestor)
    );
  };
  const member = closest(node, bindsThis);
  const body = member && parentOf(member);
  if (body?.type === 'ObjectExpression') return cellOf(body);
  const owner = body && parentOf(body);
  if (!member || !isClass(owner)) return graph.cell().unknown('caller', node);
  const self = graph.holder({ kind: 'static' in member && member.static ? 'class' : 'instance', node: owner });
  if (node.type === 'Super')
    return graph.cell().receive(graph.slot(self, 'bases')).receive(graph.slot(owner, 'traits'));
  return self.kind === 'class' ? graph.cell(self) : graph.slot(owner, 'this');
}

function objectCell({ graph, cellOf }: Links, node: t.ObjectExpression): Cell {
  const object = graph.holder({ kind: 'object', node });
  const cell = graph.cell(object);
  for (const property of node.properties) {
    if (property.type !== 'SpreadElement') continue;
    graph.slot(object, 'bases').receive(cellOf(property.argument));
    cellOf(property.argument).each(value => graph.model.survivesSpread(value) && cell.add(value));
  }
  return cell;
}

/** Fills the fields of an object or array literal. */
export function openLiteral(linker: Links, holder: Holder): void {
  const { graph, cellOf } = linker;
  const { node } = holder;
  if (node.type === 'ObjectExpression') {
    for (const property of node.properties) {
      if (property.type !== 'SpreadElement')
        graph.field(holder, keyOf(property) ?? ELEMENT).receive(memberValue(linker, property));
    }
  } else if (node.type === 'ArrayExpression') {
    node.elements.forEach((element, i) => {
      if (!element) return;
      const cell =
        element.type === 'SpreadElement' ? iterate(graph, element, cellOf(element.argument)) : cellOf(element);
      graph.field(holder, ELEMENT).receive(cell);
      if ('positional' in holder) graph.field(holder, String(i)).receive(cell);
    });
  }
}

/** What reading an object's or class's member gives. */
export function memberValue({ graph, cellOf }: Links, member: Node): Cell | undefined {
  if (!isFunction(member)) return 'value' in member && member.value ? cellOf(member.value as Node) : undefined;
  const kind = 'kind' in member ? member.kind : 'method';
  return kind === 'get' ? graph.port(member) : kind === 'method' ? cellOf(member) : undefined;
}

function arrayValue({ graph }: Links, node: t.ArrayExpression): Holder {
  const positional = node.elements.length > 0 && node.elements.every(element => element?.type !== 'SpreadElement');
  return graph.holder(positional ? { kind: 'list', node, positional } : { kind: 'list', node });
}

/** Its cell is made when a callee asks for it, which those of zod and of the runtime seldom do. */
class WrittenArgument implements Argument {
  constructor(
    private readonly links: Links,
    private readonly node: Node,
    readonly spread: boolean,
  ) {}

  get cell(): Cell {
    return this.links.cellOf(this.node);
  }
}

/** Makes the call with each callee that it is given. Every call keeps one, and a closure is twice the size. */
class Caller {
  constructor(
    private readonly graph: Graph,
    private readonly call: Invocation & { node: Call | t.NewExpression },
  ) {}

  add(callee: Value): void {
    const { graph, call } = this;
    const { kind } = callee;
    if (kind === 'import' || kind === 'foreign' || kind === 'signature')
      graph.journal.append(graph.outsideCalls, callee, call.node);
    if (!callGlobal(graph, callee, call)) invoke(graph, callee, call);
  }
}

function callCell(linker: Links, node: Call | t.NewExpression): Cell {
  const { graph, cellOf } = linker;
  const specifier = literalText(loadedSource(node));
  if (specifier !== undefined) return linker.moduleCell(node, specifier);
  const interop = interopCell(linker, node);
  if (interop) return interop;

  const toArgument = (arg: Node): Argument =>
    arg.type === 'SpreadElement' || arg.type === 'RestElement'
      ? new WrittenArgument(linker, arg.argument, true)
      : new WrittenArgument(linker, arg, false);
  // The body of a compiled `async` function gets the arguments of the function around it.
  const given = (compiledAsyncBody(node) && enclosingFunction(node)?.params) || node.arguments;
  const call = { node, args: given.map(toArgument), result: graph.cell().unknown('unmodelled', node) };
  const callee = unwrap(node.callee);
  if (callee.type === 'Import' || isGlobal(callee, 'require')) return graph.cell().unknown('unresolved', node);
  if (callee.type === 'Super') {
    const owner = closest(node, isClass);
    const bases = owner && graph.slot(graph.holder({ kind: 'class', node: owner }), 'bases');
    bases?.each(base => base.kind === 'class' && invoke(graph, base, call));
    return graph.cell();
  }
  const target = cellOf(compiledAsyncBody(node) ?? node.callee);
  call.result.need(target);
  target.each(new Caller(graph, call));
  if (isMember(callee)) callBuiltinMethod(graph, cellOf(callee.object), keyOf(callee) ?? '', call);
  return call.result;
}
