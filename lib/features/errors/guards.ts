// Tests of an error's class, and the code that runs only when one holds.
import type * as t from '@babel/types';
import type { Flow } from '../../mcp/flow/flow';
import {
  alwaysLeaves,
  contains,
  descendantsOf,
  isBlock,
  isMember,
  keyOf,
  parentOf,
  unwrap,
  userOf,
  wrapped,
  type Member,
  type Node,
} from '../../source/ast';
import { bindingOf, initializerOf } from '../../source/bindings';
import { textOf, type SourceFile } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';

export interface Guard {
  node: t.BinaryExpression;
  subject: Node;
  /** The v2 name of the class. */
  name: string;
}

export function guardsIn(flow: Flow, file: SourceFile): Guard[] {
  return file.find('BinaryExpression').flatMap((node): Guard[] => {
    const name = node.operator === 'instanceof' ? flow.sdkName(node.right) : undefined;
    return name ? [{ node, subject: unwrap(node.left), name }] : [];
  });
}

/** Turns `error instanceof Class` into `predicate(error)`. */
export function replaceTest(edit: FileEdit, test: t.BinaryExpression, predicate: string): void {
  const parent = parentOf(test);
  const isNegated = parent?.type === 'ParenthesizedExpression' && parentOf(parent)?.type === 'UnaryExpression';
  edit.replace(isNegated ? parent : test, `${predicate}(${textOf(test.left)})`);
}

/** What is evaluated only if `test` came out as `outcome`. */
export function guardedBy(test: Node, outcome = true): Node[] {
  const [whole, user] = [wrapped(test), userOf(test)];
  if (user?.type === 'UnaryExpression' && user.operator === '!') return guardedBy(user, !outcome);
  if (user?.type === 'VariableDeclarator' && initializerOf(user.id) === whole) {
    return bindingOf(user.id)?.references.flatMap(flag => (contains(user, flag) ? [] : guardedBy(flag, outcome))) ?? [];
  }
  if (user?.type === 'LogicalExpression' && user.operator === (outcome ? '&&' : '||')) {
    return [...(user.left === whole ? [user.right] : []), ...guardedBy(user, outcome)];
  }
  if ((user?.type !== 'IfStatement' && user?.type !== 'ConditionalExpression') || user.test !== whole) return [];
  const [taken, other] = outcome ? [user.consequent, user.alternate] : [user.alternate, user.consequent];
  const block = parentOf(user);
  const siblings: Node[] = isBlock(block) && alwaysLeaves(other) ? block.body : [];
  return [...(taken ? [taken] : []), ...siblings.slice(siblings.indexOf(user) + 1)];
}

/** Whether two expressions name the same thing. */
export function isSame(a: Node, b: Node): boolean {
  const [first, second] = [unwrap(a), unwrap(b)];
  if (isMember(first) && isMember(second)) return keyOf(first) === keyOf(second) && isSame(first.object, second.object);
  if (first.type !== second.type) return false;
  return bindingOf(first) ? bindingOf(first) === bindingOf(second) : textOf(first) === textOf(second);
}

export const isCodeRead = (node?: Node): node is Member => isMember(node) && keyOf(node) === 'code';

/** The uses of `subject` in some code. */
export function usesOf(subject: Node, region: Node[]): Node[] {
  return region.flatMap(descendantsOf).filter(node => node.type === subject.type && isSame(node, subject));
}

/** Where a use of an object takes one of its properties: `error.key`, or the `key` in `const { key } = error`. */
export function readOf(use: Node, key: string): Node | undefined {
  const user = userOf(use);
  if (isMember(user)) return user.object === wrapped(use) && keyOf(user) === key ? user : undefined;
  if (user?.type !== 'VariableDeclarator' || user.id.type !== 'ObjectPattern') return undefined;
  return user.id.properties.find(property => keyOf(property) === key);
}

export function readsOfKey(subject: Node, key: string, region: Node[]): Node[] {
  return usesOf(subject, region).flatMap(use => readOf(use, key) ?? []);
}
