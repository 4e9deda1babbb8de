// Where a function can be left with an `input_required` result in place of a call's value.
import type * as t from '@babel/types';
import {
  ancestorsOf,
  enclosingFunction,
  evaluatedIn,
  isBlock,
  isWrapper,
  parentOf,
  statementOf,
  userOf,
  type Call,
  type Node,
} from '../../source/ast';
import { fileOf } from '../../source/source-file';

export interface Exit {
  call: Call;
  /** The call with its `await`. */
  value: Node;
  statement: Node;
  fn: t.Function;
}

/** Whether `parent` always evaluates `child`, and nothing before it. */
function startsWith(parent: Node, child: Node): boolean {
  switch (parent.type) {
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return parent.object === child;
    case 'BinaryExpression':
    case 'LogicalExpression':
      return parent.left === child;
    case 'ConditionalExpression':
    case 'IfStatement':
      return parent.test === child;
    case 'AssignmentExpression':
      return parent.right === child && parent.operator === '=' && parent.left.type !== 'MemberExpression';
    case 'VariableDeclarator':
      return parent.init === child;
    case 'VariableDeclaration':
      return parent.declarations.length === 1;
    default:
      return isWrapper(parent) || /^(UnaryExpression|ExpressionStatement|ReturnStatement)$/.test(parent.type);
  }
}

function comesFirstIn(statement: Node, node: Node): boolean {
  const parent = parentOf(node);
  return node === statement || (parent !== undefined && startsWith(parent, node) && comesFirstIn(statement, parent));
}

/** Whether a `finally` block would swallow an error with the new `return`, or that `return` with one of its own. */
function clashesWithFinally(node: Node): boolean {
  const parent = parentOf(node);
  const finalizer = parent?.type === 'TryStatement' ? parent.finalizer : undefined;
  const leaves = ({ type }: Node): boolean => /^(Return|Throw|Break)Statement$/.test(type);
  return !!finalizer && (finalizer === node || evaluatedIn(finalizer).some(leaves));
}

/** A loop would come back with effects behind it. */
function isPlainlyIn(fn: t.Function, statement: Node): boolean {
  const around = [statement, ...ancestorsOf(statement)];
  return around
    .slice(0, around.indexOf(fn))
    .every(node => !/^(For|While|DoWhile)/.test(node.type) && !clashesWithFinally(node));
}

export function exitAt(call: Call): Exit | undefined {
  const [user, fn, statement] = [userOf(call), enclosingFunction(call), statementOf(call)];
  const isAwaited = user?.type === 'AwaitExpression';
  if (!fn?.async || fn.generator || !fileOf(call).startsLine(statement)) return undefined;
  // A promise that is returned from a `try` rejects outside it.
  const isReturned =
    parentOf(call) === statement && statement.type === 'ReturnStatement' && parentOf(statement) === fn.body;
  const value = isAwaited ? user : call;
  const isListed = isBlock(parentOf(statement)) || statement.type === 'VariableDeclaration';
  const isExit = (isAwaited || isReturned) && isListed && comesFirstIn(statement, value) && isPlainlyIn(fn, statement);
  return isExit ? { call, value, statement, fn } : undefined;
}
