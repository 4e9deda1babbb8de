// `createMcpHandler` closes each server and its transport itself. This finds the code that does nothing else.
import type * as t from '@babel/types';
import { unique } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { doesOnlyLog } from '../../mcp/logging';
import {
  ancestorsOf,
  calledMember,
  contains,
  descendantsOf,
  evaluatedIn,
  isCall,
  isFunction,
  isReference,
  literalText,
  methodName,
  parentOf,
  unwrap,
  unwrapAwait,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import { declaredBy } from '../factory';

const END_EVENT = /^(close|finish|end|error|abort)$/;
const LISTENS = /^(on|once|addListener|addEventListener)$/;

/** The statements, and `finally` blocks, that only close these variables. None is inside another. */
export function cleanupOf({ flow }: Analysis, closed: Binding[]): Node[] {
  const isClosed = (node: Node | undefined): boolean => closed.some(binding => binding === bindingOf(node));
  const isPresenceTest = (test: Node): boolean =>
    test.type === 'LogicalExpression' ? isPresenceTest(test.left) && isPresenceTest(test.right) : isClosed(test);
  const isQuiet = (handler: Node | null | undefined): boolean => {
    const body = handler && (isFunction(handler) ? handler.body : handler);
    return !body || doesOnlyLog(flow, evaluatedIn(body));
  };

  const onlyCloses = (root: Node | null | undefined): boolean => {
    const node = root && unwrapAwait(root);
    if (!node) return false;
    if (isFunction(node)) return onlyCloses(node.body);
    switch (node.type) {
      case 'BlockStatement':
        return node.body.length > 0 && node.body.every(onlyCloses);
      case 'ExpressionStatement':
        return onlyCloses(node.expression);
      case 'UnaryExpression':
      case 'YieldExpression':
        return onlyCloses(node.argument);
      case 'IfStatement':
        return !node.alternate && isPresenceTest(node.test) && onlyCloses(node.consequent);
      case 'TryStatement':
        return onlyCloses(node.block) && isQuiet(node.handler) && (!node.finalizer || onlyCloses(node.finalizer));
      case 'ArrayExpression':
        return node.elements.length > 0 && node.elements.every(onlyCloses);
      case 'Identifier':
        return onlyCloses(localFunction(node));
      default:
        return isCall(node) && callOnlyCloses(node, node.arguments);
    }
  };

  const callOnlyCloses = (call: Node & { callee: Node }, [first, second]: Node[]): boolean => {
    const [receiver, name = ''] = [calledMember(call)?.object, methodName(call)];
    if (!receiver) return !first && onlyCloses(localFunction(call.callee));
    if (name === 'close') return isClosed(receiver);
    if (name === 'catch') return onlyCloses(receiver) && isQuiet(first);
    if (/^Promise\.(all|allSettled|resolve)$/.test(flow.globalName(call.callee) ?? '')) return onlyCloses(first);
    return (
      LISTENS.test(name) && END_EVENT.test(literalText(first) ?? '') && isReference(receiver) && onlyCloses(second)
    );
  };

  /** The function that a name stands for, if it is written where it sees the variables and does not call itself. */
  const localFunction = (name: Node): Node | undefined => {
    const { declaration, references = [] } = bindingOf(name) ?? {};
    const fn = declaration?.type === 'VariableDeclarator' ? declaration.init && unwrap(declaration.init) : declaration;
    if (!isFunction(fn) || references.some(reference => contains(fn, reference))) return undefined;
    return closed.some(({ references: uses }) => uses.some(use => contains(fn, use))) ? fn : undefined;
  };

  const widest = (use: Node): Node[] => {
    const around = ancestorsOf(use).filter(onlyCloses);
    const declarator = around
      .filter(isFunction)
      .map(userOf)
      .find(user => user?.type === 'VariableDeclarator');
    if (declarator) return withUses(declarator.id, parentOf(declarator)!);
    const outermost = around.findLast(isRemovable);
    if (outermost?.type === 'FunctionDeclaration') return withUses(outermost.id!, outermost);
    return outermost ? [outermost] : [];
  };

  /** A named function goes only if all that uses it does. */
  const withUses = (name: Node, statement: Node): Node[] => {
    const uses = bindingOf(name)?.references.map(widest) ?? [];
    const isAlone = statement.type !== 'VariableDeclaration' || statement.declarations.length === 1;
    return isAlone && uses.every(statements => statements.length > 0) ? [statement, ...uses.flat()] : [];
  };

  const found = unique(closed.flatMap(({ references }) => references.flatMap(widest)));
  return found.filter(node => !found.some(other => other !== node && contains(other, node)));
}

function isRemovable(node: Node): boolean {
  const parent = parentOf(node);
  if (parent?.type === 'TryStatement') return parent.finalizer === node && (!!parent.handler || canUnwrap(parent));
  return parent?.type === 'BlockStatement';
}

/** Whether the statements of a `try` block can stand in the place of the whole statement. */
function canUnwrap(statement: t.TryStatement): boolean {
  const [file, outer] = [fileOf(statement), parentOf(statement)];
  const hasOwnLines = file.startsLine(statement) && /^\{\n[^]*\n[ \t]*\}$/.test(file.textOf(statement.block));
  if (outer?.type !== 'BlockStatement' || !hasOwnLines || file.commentsIn(statement.finalizer!).length > 0)
    return false;
  const declared = new Set(statement.block.body.flatMap(declaredBy).map(({ name }) => name));
  const around = descendantsOf(parentOf(outer) ?? outer).filter(node => !contains(statement, node));
  return !around.some(node => node.type === 'Identifier' && declared.has(node.name));
}
