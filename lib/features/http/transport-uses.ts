import { append } from '../../collections';
import type { SdkValue } from '../../flow/values';
import { fact, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { isLogCall } from '../../mcp/logging';
import { MUTATORS } from '../../mcp/pure';
import { calledBy } from '../../mcp/reach';
import { methodName, type Member, type Node } from '../../source/ast';

const uses = fact(analysis => {
  const { flow } = analysis;
  const members = new Map<SdkValue, Member[]>();
  const escapes = new Map<SdkValue, Node[]>();
  for (const file of runtimeFiles(analysis)) {
    for (const member of file.members) {
      for (const value of flow.sdkValuesOf(member.object, 'httpTransport')) append(members, value, member);
    }
    for (const call of [...file.calls, ...file.find('NewExpression')]) {
      const given = call.arguments.flatMap(argument => flow.sdkValuesOf(argument, 'httpTransport'));
      for (const value of given) if (isOutOfSight(analysis, call)) append(escapes, value, call);
    }
  }
  return { members, escapes };
});

function isOutOfSight(analysis: Analysis, call: Node & { callee: Node }): boolean {
  const { flow } = analysis;
  const name = methodName(call) ?? '';
  if (MUTATORS.has(name) || /^(connect|has|indexOf|includes)$/.test(name) || isLogCall(flow, call)) return false;
  return calledBy(analysis, [call]).length === 0 && !flow.sdkName(call.callee) && !flow.globalName(call.callee);
}

/** Every `transport.name`, wherever the transport has got to. */
export const membersOn = (analysis: Analysis, transport: SdkValue): Member[] =>
  uses(analysis).members.get(transport) ?? [];

/** A call that gives the transport to a library. */
export const escapeOf = (analysis: Analysis, transport: SdkValue): Node | undefined =>
  uses(analysis).escapes.get(transport)?.[0];
