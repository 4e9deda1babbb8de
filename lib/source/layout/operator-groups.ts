// The groups of operators, assignments and the clauses of statements.
import type * as t from '@babel/types';
import { endOf, isCall, isMember, parentOf, startOf, unwrap, type Node } from '../ast';
import { tokenAfter, type Context, type Group } from './groups';

type Binary = t.BinaryExpression | t.LogicalExpression;

const isBinary = (node?: Node | null): node is Binary =>
  node?.type === 'BinaryExpression' || node?.type === 'LogicalExpression';

/** `a ?? { b }` breaks only in its braces. */
function breaksAtOperator(node?: Node | null): node is Binary {
  if (node?.type !== 'LogicalExpression') return isBinary(node);
  const { right } = node;
  return !(
    right.type === 'ObjectExpression' ? right.properties : right.type === 'ArrayExpression' ? right.elements : []
  ).length;
}

function operandsOf(node: Binary): number[] {
  const { left, right, operator } = node;
  return [...(isBinary(left) && left.operator === operator ? operandsOf(left) : []), startOf(right)];
}

/** These have already given the first operand a line of its own. */
const LEADS_OPERANDS =
  /^(If|While|Return|Throw)Statement$|Declarator$|Property$|^(Assignment|ArrowFunction)Expression$/;

function binary(node: Binary): Group[] {
  const parent = parentOf(node)!;
  if (!breaksAtOperator(node) || (isBinary(parent) && parent.operator === node.operator)) return [];
  const isTest = parent.type === 'ConditionalExpression' && !/^(Return|Call)/.test(parentOf(parent)?.type ?? '');
  const breaks = operandsOf(node);
  // A lone operator breaks only if what follows it does not fit.
  const start = breaks.length > 1 ? startOf(node) : undefined;
  return [{ start, breaks, end: endOf(node), isFlush: isTest || LEADS_OPERANDS.test(parent.type) }];
}

function conditional(context: Context, test: Node, consequent: Node, whole: Node): Group[] {
  const breaks = [tokenAfter(context, endOf(test), '?'), tokenAfter(context, endOf(consequent), ':')];
  return [{ start: startOf(whole), breaks, end: endOf(whole) }];
}

function statement(context: Context, test: Node, clause: Node): Group[] {
  const isNegatedChain = test.type === 'UnaryExpression' && isBinary(unwrap(test.argument));
  const breaks = [startOf(test), ...(breaksAtOperator(test) ? operandsOf(test) : [])];
  return [
    ...(clause.type === 'BlockStatement'
      ? []
      : [{ start: startOf(test), breaks: [startOf(clause)], end: endOf(clause) }]),
    ...(isNegatedChain ? [] : [{ breaks, end: endOf(test), close: tokenAfter(context, endOf(test), ')') }]),
  ];
}

const isPath = (node: Node): boolean => (isMember(node) ? isPath(node.object) : node.type === 'Identifier');

/** A chain of calls whose arguments are too short to be worth a line. */
function isPoorlyBreakable(context: Context, node: Node): boolean {
  if (isMember(node)) return isPoorlyBreakable(context, node.object);
  if (!isCall(node)) return node.type === 'Identifier' || node.type === 'ThisExpression';
  const isShort = (argument: Node): boolean =>
    /^(Identifier|ThisExpression|(String|Numeric|Boolean)Literal)$/.test(argument.type) &&
    endOf(argument) - startOf(argument) <= context.layout.width / 4;
  return node.arguments.length < 2 && node.arguments.every(isShort) && isPoorlyBreakable(context, node.callee);
}

function assignment(context: Context, left: Node, right?: Node | null): Group[] {
  if (!right || /^(TemplateLiteral|TSUnionType|(Boolean|Numeric)Literal)$/.test(right.type)) return [];
  const group = { breaks: [startOf(right)], end: endOf(right) };
  const isConditional = right.type === 'ConditionalExpression' && breaksAtOperator(right.test);
  if (breaksAtOperator(right) || isConditional) return [group];
  const hasShortKey =
    parentOf(left)?.type === 'ObjectProperty' && endOf(left) - startOf(left) < context.layout.tabWidth + 3;
  if (hasShortKey || !context.layout.isFormatted) return [];
  const inner = right.type === 'AwaitExpression' ? right.argument : right;
  const movesWhole = inner.type === 'StringLiteral' || isPath(inner) || isPoorlyBreakable(context, inner);
  return [movesWhole ? group : { ...group, fitsTo: startOf(right) }];
}

export function operatorGroupsOf(context: Context, node: Node): Group[] {
  switch (node.type) {
    case 'BinaryExpression':
    case 'LogicalExpression':
      return binary(node);
    case 'ConditionalExpression':
      return conditional(context, node.test, node.consequent, node);
    case 'TSConditionalType':
      return conditional(context, node.extendsType, node.trueType, node);
    case 'IfStatement':
      return statement(context, node.test, node.consequent);
    case 'WhileStatement':
      return statement(context, node.test, node.body);
    case 'ForOfStatement':
      return node.body.type === 'BlockStatement' ? [] : [{ breaks: [startOf(node.body)], end: endOf(node.body) }];
    case 'ReturnStatement':
    case 'ThrowStatement': {
      if (!breaksAtOperator(node.argument)) return [];
      const end = endOf(node.argument);
      return [{ breaks: [startOf(node.argument)], end, close: end, parentheses: 'added' }];
    }
    case 'ParenthesizedExpression': {
      const [{ expression }, user] = [node, parentOf(node)];
      const isOperand = isMember(user) || user?.type === 'TSAsExpression' || user?.type === 'UnaryExpression';
      if (!isOperand || !(isBinary(expression) || expression.type === 'ConditionalExpression')) return [];
      return [{ breaks: [startOf(expression)], end: endOf(expression), close: endOf(node) - 1 }];
    }
    case 'VariableDeclarator':
      return assignment(context, node.id, node.init);
    case 'AssignmentExpression':
      return assignment(context, node.left, node.right);
    case 'ObjectProperty':
      return node.shorthand ? [] : assignment(context, node.key, node.value);
    case 'ClassProperty':
    case 'ClassPrivateProperty':
      return assignment(context, node.key, node.value);
    case 'TSTypeAliasDeclaration':
      return assignment(context, node.id, node.typeAnnotation);
    case 'TSUnionType': {
      if (!/^TSTypeA(lias|nnotation)/.test(parentOf(node)?.type ?? '') || context.file.text[startOf(node)] === '|')
        return [];
      const bars = node.types.slice(0, -1).map(type => tokenAfter(context, endOf(type), '|'));
      return [{ breaks: [startOf(node), ...bars], end: endOf(node), lead: '| ' }];
    }
    default:
      return [];
  }
}
