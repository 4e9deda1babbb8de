// The places where a test looks at a mocked method, told from data that has a property of the same name.
import type { Flow } from '../../mcp/flow/flow';
import { isCall, keyOf, memberOn, methodName, parentOf, userOf, type Member, type Node } from '../../source/ast';
import { matcherOn } from './recorded-calls';

const IS_ABOUT_CALLS = /Called|Return|Resolved/;

/** Whether `read` looks at one of these members of doubles, as `expect(server.tool)` does and `expect(reply.tool)` does not. */
export function inspectsDouble(flow: Flow, read: Member, members: Node[]): boolean {
  if (members.length === 0) return false;
  const [matcher, member] = [matcherOn(read), memberOn(read)];
  if (!matcher) return member ? /^mock/.test(keyOf(member) ?? '') : methodName(userOf(read) ?? read) === 'mocked';
  const owners = members.map(parentOf);
  return (
    IS_ABOUT_CALLS.test(methodName(matcher) ?? '') ||
    flow.knownValuesOf(read.object).some(value => value.kind === 'object' && owners.includes(value.node))
  );
}

/** `expect(server.tool).not.toHaveBeenCalled()`, which still holds. */
export function isExpectedUnused(read: Node): boolean {
  const expectation = userOf(read);
  const negation = isCall(expectation) ? memberOn(expectation) : undefined;
  const matcher = negation && keyOf(negation) === 'not' ? memberOn(negation) : undefined;
  return matcher !== undefined && /^to(HaveBeen|Be)Called$/.test(keyOf(matcher) ?? '');
}
