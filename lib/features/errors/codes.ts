// v1 had one enum of error codes. v2 keeps the numbers that cross the wire, and has strings for local failures.
import type { Flow } from '../../mcp/flow/flow';
import { calledMember, isCall, isEquality, methodName, unwrap, userOf, wrapped, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { isCodeRead, isSame } from './guards';

/** The codes that v1 gave to local failures. */
export const LOCAL_CODES = new Map([
  ['ConnectionClosed', -32000],
  ['RequestTimeout', -32001],
]);

export type CodeKind = 'local' | 'wire';

export function numberOf(node: Node): number | undefined {
  const value = definitionOf(node);
  if (value.type === 'NumericLiteral') return value.value;
  const isNegative = value.type === 'UnaryExpression' && value.operator === '-';
  return isNegative && value.argument.type === 'NumericLiteral' ? -value.argument.value : undefined;
}

export function kindOfCode(flow: Flow, node: Node): CodeKind | undefined {
  const [owner, member = ''] = flow.sdkName(node)?.split('.') ?? [];
  if (owner === 'SdkErrorCode') return 'local';
  if (owner === 'ProtocolErrorCode') return LOCAL_CODES.has(member) ? 'local' : 'wire';
  return numberOf(node) === undefined ? undefined : 'wire';
}

/** The items of an array or set that is written out. */
function itemsOf(collection: Node): Node[] {
  const value = definitionOf(collection);
  if (value.type === 'NewExpression' && value.arguments[0]) return itemsOf(value.arguments[0]);
  return value.type === 'ArrayExpression' ? value.elements.flatMap(element => element ?? []) : [collection];
}

/** What a value is matched against: by a comparison, a `switch`, `includes` or `has`. Empty for any other use. */
export function matchedAgainst(value: Node): Node[] {
  const [whole, user] = [wrapped(value), userOf(value)];
  if (isEquality(user)) return [user.left === whole ? user.right : user.left];
  if (user?.type === 'SwitchStatement') return user.cases.flatMap(({ test }) => test ?? []);
  const collection = isCall(user) && /^(includes|has)$/.test(methodName(user) ?? '') && calledMember(user)?.object;
  return collection ? itemsOf(collection) : [];
}

/** The kind of code that `subject` has whenever the test is true, or whenever the statement does anything. */
function kindRequiredBy(flow: Flow, subject: Node, node: Node): CodeKind | undefined {
  const inner = unwrap(node);
  const of = (part: Node): CodeKind | undefined => kindRequiredBy(flow, subject, part);
  const agreed = (kinds: (CodeKind | undefined)[]): CodeKind | undefined =>
    new Set(kinds).size === 1 ? kinds[0] : undefined;
  const matched = (candidates: Node[]): CodeKind | undefined => {
    const read = candidates.map(unwrap).find(code => isCodeRead(code) && isSame(code.object, subject));
    return read && agreed(matchedAgainst(read).map(code => kindOfCode(flow, code)));
  };

  switch (inner.type) {
    case 'LogicalExpression':
      return inner.operator === '&&' ? (of(inner.left) ?? of(inner.right)) : agreed([of(inner.left), of(inner.right)]);
    case 'BinaryExpression':
      return inner.operator.startsWith('==') ? matched([inner.left, inner.right]) : undefined;
    case 'CallExpression':
      return matched(inner.arguments);
    case 'BlockStatement':
      return agreed(inner.body.map(of));
    case 'IfStatement':
      return agreed([inner.test, ...(inner.alternate ? [inner.alternate] : [])].map(of));
    case 'SwitchStatement':
      return inner.cases.every(({ test }) => test) ? matched([inner.discriminant]) : undefined;
    default:
      return undefined;
  }
}

/** The kind of code without which a test of the error's class makes no difference. */
export function kindRequiredWith(flow: Flow, subject: Node, test: Node): CodeKind | undefined {
  const user = userOf(test);
  if (user?.type === 'LogicalExpression' && user.operator === '&&') {
    return kindRequiredBy(flow, subject, user) ?? kindRequiredWith(flow, subject, user);
  }
  return user?.type === 'IfStatement' && !user.alternate ? kindRequiredBy(flow, subject, user.consequent) : undefined;
}
