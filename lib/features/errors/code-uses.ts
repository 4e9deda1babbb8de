// Follows an error's `code` through variables and helpers, to the places where it is matched.
import { closure } from '../../collections';
import type { Flow } from '../../mcp/flow/flow';
import { enclosingFunction, isCall, parametersOf, userOf, wrapped, type Node } from '../../source/ast';
import { bindingOf, readsOf } from '../../source/bindings';
import { matchedAgainst, numberOf } from './codes';

export interface CodeUses {
  /** The numbers that the code is matched against, and the bounds of ranges. */
  numbers: number[];
  hasRange: boolean;
  /** Whether nothing but those numbers is ever asked of it. */
  isOnlyNumeric: boolean;
}

const usesOfVariable = (variable: Node | undefined): Node[] => {
  const binding = bindingOf(variable?.type === 'AssignmentPattern' ? variable.left : variable);
  return binding ? readsOf(binding) : [];
};

const isDefaulted = (node: Node | undefined): boolean => node?.type === 'LogicalExpression' && node.operator !== '&&';

/** Where the value of a node goes next. */
function nextUses(flow: Flow, node: Node): Node[] {
  if (node.type === 'ObjectProperty') return usesOfVariable(node.value);
  const [whole, user] = [wrapped(node), userOf(node)];
  if (user?.type === 'VariableDeclarator') return usesOfVariable(user.id);
  if (user && (isDefaulted(user) || (user.type === 'ConditionalExpression' && user.test !== whole))) return [user];
  if (user?.type === 'ReturnStatement' || user?.type === 'ArrowFunctionExpression') {
    const fn = enclosingFunction(node);
    return fn ? flow.callersOf(fn) : [];
  }
  if (!isCall(user)) return [];
  if (flow.globalName(user.callee) === 'Number') return [user];
  const position = user.arguments.findIndex(argument => argument === whole);
  return flow.calleesOf(user).flatMap(fn => usesOfVariable(parametersOf(fn)[position]));
}

/** The other side of `<`, `<=`, `>` or `>=`. */
function boundOf(node: Node): Node | undefined {
  const user = userOf(node);
  if (user?.type !== 'BinaryExpression' || !/^[<>]=?$/.test(user.operator)) return undefined;
  return user.left === wrapped(node) ? user.right : user.left;
}

/** `read` is `error.code`, or the `code` of a pattern. */
export function usesOfCode(flow: Flow, read: Node): CodeUses {
  const uses = [...closure([read], node => nextUses(flow, node))];
  const othersOf = (use: Node): Node[] => [boundOf(use) ?? []].flat().concat(matchedAgainst(use));
  const ends = uses.filter(use => nextUses(flow, use).length === 0);
  const isNumeric = (use: Node): boolean =>
    othersOf(use).length > 0 && othersOf(use).every(other => numberOf(other) !== undefined);
  return {
    numbers: ends.flatMap(othersOf).flatMap(other => numberOf(other) ?? []),
    hasRange: ends.some(boundOf),
    isOnlyNumeric: ends.every(isNumeric) && !uses.some(isDefaulted),
  };
}

export const isStatus = (number: number): boolean => number >= 300 && number <= 600;
