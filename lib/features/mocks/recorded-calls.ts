// Follows a mock function to the places where a test looks at the arguments that it was called with.
import type { Flow } from '../../mcp/flow/flow';
import {
  annotationOf,
  callOf,
  enclosingFunction,
  isCall,
  isFunction,
  keyOf,
  memberOn,
  methodName,
  parametersOf,
  parentOf,
  unwrap,
  userOf,
  wrapped,
  type Call,
  type Member,
  type Node,
} from '../../source/ast';
import { bindingOf, readsOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';

/** A place that depends on the order of the arguments. */
export type ArgumentUse =
  | { kind: 'index'; node: Member; position: number }
  | { kind: 'list'; node: Node; items: (Node | null)[] }
  | { kind: 'expectation'; node: Call; items: Node[] }
  | { kind: 'unknown'; node: Node };

/** The mock function, the list of its calls, the arguments of one call, or the last few of those. */
type Held = 'mock' | 'calls' | 'arguments' | 'tail';

const IGNORES_ARGUMENTS = /^to(HaveBeenCalled(Times|Once)?|BeCalled(Times)?|Be(Defined|Undefined|Truthy|Falsy))$/;
const VISITS_CALLS = /^(find|findLast|findIndex|filter|map|flatMap|some|every|forEach)$/;

/** The matcher's call in `expect(node).not.matcher()`. */
export function matcherOn(node: Node): Call | undefined {
  const user = userOf(node);
  const first = isCall(user) && textOf(user.callee) === 'expect' ? memberOn(user) : undefined;
  const matcher = first && keyOf(first) === 'not' ? memberOn(first) : first;
  return matcher && callOf(matcher);
}

export class RecordedCalls {
  readonly uses: ArgumentUse[] = [];
  private readonly seen = new Set<Node>();

  constructor(private readonly flow: Flow) {}

  follow(node: Node, held: Held = 'mock'): void {
    const user = userOf(node);
    if (!user || this.seen.has(node)) return;
    this.seen.add(node);
    const [member, matcher] = [memberOn(node), matcherOn(node)];
    const isTested = user.type === 'UnaryExpression' || ('test' in user && user.test === wrapped(node));
    // A tuple type spells out the old order.
    if (/\bas \[/.test(textOf(wrapped(node)).slice(textOf(node).length))) this.giveUp(node);
    else if (isTested || user.type === 'ExpressionStatement') return;
    else if (matcher) this.inMatcher(matcher, held);
    else if (member && held === 'mock') this.onMock(member);
    else if (member && held === 'calls') this.onCalls(member);
    else if (member) this.onArguments(member, held);
    else this.passedOn(node, user, held);
  }

  /** A function that stands in for the method, or that implements the mock of it. */
  followImplementation(implementation: Node | undefined): void {
    const fn = implementation && unwrap(implementation);
    if (!isFunction(fn)) return fn && this.giveUp(fn);
    const items = parametersOf(fn);
    const rest = items.findIndex(({ type }) => type === 'RestElement');
    const last = items[rest];
    if (last?.type !== 'RestElement') this.uses.push({ kind: 'list', node: fn, items: [...items] });
    else if (rest > 1) this.giveUp(fn);
    else this.into(last.argument, rest === 0 ? 'arguments' : 'tail');
  }

  giveUp(node: Node): void {
    this.uses.push({ kind: 'unknown', node });
  }

  into(target: Node | undefined | null, held: Held): void {
    if (!target) return;
    const binding = bindingOf(target);
    const isPattern = target.type === 'ArrayPattern' && target.elements.every(item => item?.type !== 'RestElement');
    if (binding) for (const read of readsOf(binding)) this.follow(read, held);
    else if (!isPattern || held === 'tail' || held === 'mock') this.giveUp(target);
    else if (held === 'calls') for (const item of target.elements) this.into(item, 'arguments');
    else if (target.elements.length > 1 && annotationOf(target)) this.giveUp(target);
    else this.uses.push({ kind: 'list', node: target, items: target.elements });
  }

  /** Takes a node as dealt with. */
  skip(node: Node): void {
    this.seen.add(node);
  }

  private passedOn(node: Node, user: Node, held: Held): void {
    if (user.type === 'VariableDeclarator') this.into(user.id, held);
    else if (user.type === 'AssignmentExpression' && user.right === wrapped(node)) this.into(user.left, held);
    else if (user.type === 'LogicalExpression' || methodName(user) === 'mocked') this.follow(user, held);
    else if (user.type === 'ForOfStatement' && user.left.type === 'VariableDeclaration') {
      this.into(user.left.declarations[0]?.id, 'arguments');
    } else if (user.type === 'ReturnStatement' || isFunction(user)) {
      const callers = this.flow.callersOf(enclosingFunction(node)!);
      if (callers.length === 0) this.giveUp(node);
      for (const call of callers) this.follow(call, held);
    } else this.giveUp(node);
  }

  private inMatcher(matcher: Call, held: Held): void {
    const name = methodName(matcher) ?? '';
    if (IGNORES_ARGUMENTS.test(name) || (held === 'calls' && name === 'toHaveLength')) return;
    if (held !== 'mock' || !name.endsWith('CalledWith')) return this.giveUp(matcher);
    this.uses.push({
      kind: 'expectation',
      node: matcher,
      items: matcher.arguments.slice(Number(name.includes('Nth'))),
    });
  }

  private onMock(member: Member): void {
    const [key = '', call, inner] = [keyOf(member), callOf(member), memberOn(member)];
    if (call && key.startsWith('mock')) {
      if (key.startsWith('mockImplementation')) this.followImplementation(call.arguments[0]);
      this.follow(call);
    } else if (key !== 'mock' || !inner) this.giveUp(member);
    else if (keyOf(inner) === 'calls') this.follow(inner, 'calls');
    else if (keyOf(inner) === 'lastCall') this.follow(inner, 'arguments');
  }

  private onCalls(member: Member): void {
    const [key = '', call] = [keyOf(member), callOf(member)];
    if (member.computed) return this.follow(member, 'arguments');
    if (key === 'length') return;
    const [callback] = call?.arguments ?? [];
    if (call && /^(at|pop|shift)$/.test(key)) return this.follow(call, 'arguments');
    if (!call || !VISITS_CALLS.test(key) || !isFunction(callback)) return this.giveUp(member);
    this.into(callback.params[0], 'arguments');
    if (key === 'filter') this.follow(call, 'calls');
    else if (key === 'find' || key === 'findLast') this.follow(call, 'arguments');
  }

  private onArguments(member: Member, held: Held): void {
    const takesLast = /(\.at\(-1\)|\.pop\(\)|\.length - 1\])$/;
    const around = keyOf(member) === 'length' ? parentOf(parentOf(member)!) : (callOf(member) ?? member);
    if (around && takesLast.test(textOf(around))) return;
    if (held === 'tail' || member.property.type !== 'NumericLiteral') this.giveUp(member);
    else this.uses.push({ kind: 'index', node: member, position: member.property.value });
  }
}
