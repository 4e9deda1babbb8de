// Where code may break, and in which order. It follows Prettier, which Biome follows too.
import type * as t from '@babel/types';
import { endOf, isCall, isFunction, isMember, parentOf, startOf, unwrap, type Node } from '../ast';
import type { Style } from '../style';
import type { SyntaxTree } from '../syntax-tree';
import type { Layout } from './layout';

/** Places that break together. All numbers are offsets. */
export interface Group {
  /** Each begins a line that is one level deeper, as is all that follows up to `end`. */
  breaks: number[];
  end: number;
  /** Where the group begins, if that is before its first break. */
  start?: number;
  /** Begins a line at the old level. */
  close?: number;
  /** The group stays whole if the code up to here, and on to the next place that can break, fits. By default `end`. */
  fitsTo?: number;
  /** Its lines are not deeper. */
  isFlush?: boolean;
  /** Follows `end`. */
  comma?: string;
  /** Goes in front of the first break. */
  lead?: string;
  /** Whether what the group holds gains parentheses when it breaks, or loses them. */
  parentheses?: 'added' | 'dropped';
}

export interface Context {
  file: SyntaxTree;
  style: Style;
  layout: Layout;
}

/** The offset of the next such token, past comments. */
export function tokenAfter(context: Context, offset: number, token: string): number {
  const { file } = context;
  const found = file.text.indexOf(token, offset);
  const comment = file.commentsBetween(offset, found).find(each => endOf(each) > found);
  return comment ? tokenAfter(context, endOf(comment), token) : found;
}

/** A comment in front of a node stays with it. */
function topOf({ file }: Context, node: Node): number {
  const [comment] = file.commentsBetween(file.lineStart(startOf(node)), startOf(node)).slice(-1);
  return startOf(comment && file.text.slice(endOf(comment), startOf(node)).trim() === '' ? comment : node);
}

function list(context: Context, items: (Node | null)[], closer: string, comma: string, fitsTo?: number): Group[] {
  const nodes = items.filter(item => item !== null);
  const last = nodes.at(-1);
  if (!last || nodes.length < items.length) return [];
  const [breaks, end] = [nodes.map(node => topOf(context, node)), endOf(last)];
  return [
    { breaks, end, close: tokenAfter(context, end, closer), fitsTo, comma: last.type === 'RestElement' ? '' : comma },
  ];
}

const argumentComma = ({ style, layout }: Context): string => (layout.hasArgumentComma ? style.trailingComma : '');

const HUGGED_BODY = /^(BlockStatement|(Object|Array|(Optional)?Call|Conditional|ArrowFunction)Expression)$/;

/** The last argument, if it opens on the line of the call and breaks by itself. */
function huggedIn(args: Node[]): Node | undefined {
  const [last, previous] = [args.at(-1), args.at(-2)];
  const inner = last && unwrap(last);
  if (!inner || previous?.type === last.type) return undefined;
  if (inner.type === 'ObjectExpression') return inner.properties.length > 0 ? inner : undefined;
  if (inner.type === 'ArrayExpression') return inner.elements.length > 0 ? inner : undefined;
  return isFunction(inner) && HUGGED_BODY.test(unwrap(inner.body).type) ? inner : undefined;
}

function argumentsOf(context: Context, { callee, arguments: args }: t.CallExpression | t.NewExpression): Group[] {
  const name = context.file.textOf(callee);
  const isTest = /^(it|test|describe)(\.(only|skip))?$/.test(name) && isFunction(args[1]);
  if (isTest || name === 'require' || name === 'import') return [];
  const hugged = huggedIn(args);
  const fitsTo = hugged && startOf(isFunction(hugged) ? hugged.body : hugged) - 1;
  return list(context, args, ')', argumentComma(context), fitsTo);
}

function parametersOf(context: Context, node: Node, params: Node[], returnType?: Node | null): Group[] {
  const [first] = params;
  const isBare = node.type === 'ArrowFunctionExpression' && first && isBareParameter(context.file, node, first);
  const annotation = first?.type === 'Identifier' && first.typeAnnotation;
  const type = annotation && annotation.type === 'TSTypeAnnotation' ? annotation.typeAnnotation.type : undefined;
  if (isBare || (params.length === 1 && type === 'TSTypeLiteral')) return [];
  const fitsTo = returnType ? endOf(returnType) : undefined;
  return params.length === 1 && first?.type === 'ObjectPattern'
    ? list(context, first.properties, '}', context.style.trailingComma, fitsTo)
    : list(context, params, ')', argumentComma(context), fitsTo);
}

export const isBareParameter = (file: SyntaxTree, arrow: Node, parameter: Node): boolean =>
  !file.text.slice(startOf(arrow), startOf(parameter)).includes('(');

function arrowBodyOf(context: Context, arrow: t.ArrowFunctionExpression): Group[] {
  const { body } = arrow;
  const inner = body.type === 'ParenthesizedExpression' ? body.expression : body;
  if (/^(BlockStatement|(Object|Array|ArrowFunction)Expression)$/.test(inner.type)) return [];
  if (inner.type === 'TemplateLiteral' && context.file.textOf(inner).includes('\n')) return [];
  const group: Group = { breaks: [topOf(context, body)], end: endOf(body) };
  // They only set the `?` off from the `=>`, as a line break does.
  const isSetOff = inner.type === 'ConditionalExpression' && !context.file.textOf(inner).startsWith('{');
  if (isSetOff && inner !== body && group.breaks[0] === startOf(body)) group.parentheses = 'dropped';
  const call = parentOf(arrow);
  if (!(isCall(call) || call?.type === 'NewExpression') || call.arguments.at(-1) !== arrow) return [group];
  return [{ ...group, close: endOf(call) - 1, comma: argumentComma(context) }];
}

/** The groups of brackets and of functions. */
export function listGroupsOf(context: Context, node: Node): Group[] {
  const { trailingComma } = context.style;
  switch (node.type) {
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return argumentsOf(context, node as t.CallExpression);
    case 'ObjectExpression':
    case 'ObjectPattern':
      return list(context, node.properties, '}', trailingComma);
    case 'ArrayExpression':
    case 'ArrayPattern':
      return list(context, node.elements, ']', trailingComma);
    case 'ExportNamedDeclaration':
      return node.specifiers.length > 1 ? list(context, node.specifiers, '}', trailingComma) : [];
    case 'TSTypeLiteral': {
      const isEnded = /[;,]\s*\}$/.test(context.file.textOf(node));
      return list(context, node.members, '}', isEnded ? '' : context.style.semicolon);
    }
    case 'TSTypeParameterDeclaration':
      return list(context, node.params, '>', argumentComma(context));
    case 'TSTypeParameterInstantiation': {
      const isSimple = node.params.length === 1 && !/[<|&?]/.test(context.file.textOf(node.params[0]!));
      return isSimple ? [] : list(context, node.params, '>', '');
    }
    case 'BlockStatement':
      return list(context, node.body, '}', '');
    case 'TSFunctionType':
    case 'TSMethodSignature':
    case 'TSCallSignatureDeclaration':
      return parametersOf(context, node, node.parameters, node.typeAnnotation);
    case 'TSDeclareFunction':
      return parametersOf(context, node, node.params, node.returnType);
    case 'ArrowFunctionExpression':
      return [...parametersOf(context, node, node.params, node.returnType), ...arrowBodyOf(context, node)];
    default:
      return isFunction(node) ? parametersOf(context, node, node.params, node.returnType) : [];
  }
}

/** `a.b().c().d()` breaks before each dot. A short or capitalised name keeps its first call. */
export function chainOf({ file, layout }: Context, call: Node): Group[] {
  const user = parentOf(call);
  if (!isCall(call) || (isMember(user) && user.object === call)) return [];
  const dots: number[] = [];
  let head: Node = call;
  for (; isCall(head) && isMember(head.callee) && !head.callee.computed; head = head.callee.object) {
    const { object, property } = head.callee;
    dots.unshift(endOf(object) + file.text.slice(endOf(object), startOf(property)).search(/\??\.\s*$/));
  }
  const name = file.textOf(head);
  const isShort = user?.type === 'ExpressionStatement' && name.length <= layout.tabWidth;
  const keepsFirst = isShort || /^(this|[A-Z]\w*|[$_]+)$/.test(name);
  const breaks = dots.slice(Number(keepsFirst));
  return breaks.length > 1 ? [{ start: startOf(call), breaks, end: endOf(call) }] : [];
}
