// Code that prepares something on first use, such as a logger's `getInstance`.
import type * as t from '@babel/types';
import type { Analysis } from '../../mcp/analysis';
import { effectOf } from '../../mcp/effects';
import { isInvocation } from '../../mcp/reach';
import { Region } from '../../mcp/repeatable';
import {
  contains,
  descendantsOf,
  enclosingFunction,
  evaluatedIn,
  isBlock,
  isMember,
  keyOf,
  parentOf,
  rootOf,
  startOf,
  unwrap,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';
import { bindingsIn } from './names';

/** `cached` in `!cached`, `cached === null` and the like. */
function foundEmptyBy(test: Node): Node | undefined {
  if (test.type === 'UnaryExpression' && test.operator === '!') return unwrap(test.argument);
  const isComparison = test.type === 'BinaryExpression' && /^===?$/.test(test.operator);
  return isComparison && /^(null|undefined)$/.test(textOf(test.right)) ? unwrap(test.left) : undefined;
}

/** The assignment in `if (!cached) { ...; cached = make(); }`. */
export function fillingIn({ test, consequent, alternate }: t.IfStatement): t.AssignmentExpression | undefined {
  const slot = foundEmptyBy(test);
  if (!slot || alternate || !/^[\w$.#]+$/.test(textOf(slot))) return undefined;
  const statements: Node[] = isBlock(consequent) ? consequent.body : [consequent];
  return statements
    .flatMap(statement => (statement.type === 'ExpressionStatement' ? statement.expression : []))
    .filter(expression => expression.type === 'AssignmentExpression')
    .find(
      ({ left, right }) =>
        textOf(left) === textOf(slot) &&
        (textOf(right) === 'true' || /^(New|Object|Array)Expression$/.test(unwrap(right).type)),
    );
}

/** The blocks that only the first build enters. They have no way to reach its server, which is not the one served. */
export function firstUseBlocksIn(analysis: Analysis, region: Region, isRepeated?: (filling: Node) => boolean): Node[] {
  const isLasting = (code: Node): boolean =>
    !descendantsOf(code).some(({ type }) => type === 'ThisExpression') &&
    bindingsIn(code).every(binding => !region.makes(binding));

  function isIndependent(guard: t.IfStatement, slot: Node): boolean {
    const fn = enclosingFunction(guard);
    const isStatic = fn?.type === 'ClassMethod' && fn.static;
    const usesThis = descendantsOf(guard).some(({ type }) => type === 'ThisExpression');
    const leavesEarly = evaluatedIn(guard).some(({ type }) => /^(Return|Break|Continue|Await)/.test(type));
    if (!fn || leavesEarly || (usesThis && !isStatic) || bindingOf(rootOf(slot))?.scope === fn) return false;
    const outer = bindingsIn(guard).filter(one => region.makes(one) && !contains(guard, one.identifier));
    if (!outer.every(({ kind, scope, writes }) => kind === 'param' && scope === fn && writes.length === 0))
      return false;
    const calls = region.nodes.filter(isInvocation).filter(call => effectOf(analysis.flow, call).runs.includes(fn));
    const isDirect = (call: Node): boolean => analysis.flow.calleesOf(call).includes(fn);
    return outer.length === 0 || calls.every(call => isDirect(call) && call.arguments.every(isLasting));
  }

  /** Whether the first build and a later one cannot be told apart, except by the guard itself. */
  function leavesNoOtherTrace(guard: t.IfStatement, filling: t.AssignmentExpression): boolean {
    const changesNothing = (node: Node): boolean =>
      node.type === 'ThrowStatement' || (isInvocation(node) && !effectOf(analysis.flow, node).target);
    if (new Region(analysis, [guard.consequent]).oneTimeWork(node => node === filling || changesNothing(node)))
      return false;
    const slot = unwrap(filling.left);
    const isSlot = (node: Node): boolean =>
      isMember(slot) ? isMember(node) && keyOf(node) === keyOf(slot) : bindingOf(node) === bindingOf(slot);
    const isFilledAt = (node: Node): boolean => contains(parentOf(guard)!, node) && startOf(node) >= startOf(guard);
    return region.nodes.filter(isSlot).every(isFilledAt);
  }

  return region.nodes.flatMap(node => {
    if (node.type !== 'IfStatement') return [];
    const filling = fillingIn(node);
    if (!filling || isRepeated?.(filling)) return [];
    return isIndependent(node, filling.left) && leavesNoOtherTrace(node, filling) ? node.consequent : [];
  });
}
