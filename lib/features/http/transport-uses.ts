import { append } from '../../collections';
import { Unknown } from '../../flow/unknown';
import { fact, runtimeFiles, type Analysis } from '../../mcp/analysis';
import type { SdkValue } from '../../mcp/flow/values';
import { isLogCall } from '../../mcp/logging';
import { MUTATORS } from '../../mcp/pure';
import { calledBy } from '../../mcp/reach';
import { calledMember, isMember, methodName, type Member, type Node } from '../../source/ast';

const ROLES = ['httpTransport', 'sseTransport'] as const;

const uses = fact(analysis => {
  const { flow } = analysis;
  const members = new Map<SdkValue, Member[]>();
  const escapes = new Map<SdkValue, Node[]>();
  for (const file of runtimeFiles(analysis)) {
    for (const member of file.members) {
      for (const value of flow.sdkValuesOf(member.object, ...ROLES)) append(members, value, member);
    }
    for (const call of [...file.calls, ...file.find('NewExpression')]) {
      const given = call.arguments.flatMap(argument => flow.sdkValuesOf(argument, ...ROLES));
      for (const value of given) if (isOutOfSight(analysis, call)) append(escapes, value, call);
    }
  }
  return { members, escapes };
});

function isOutOfSight(analysis: Analysis, call: Node & { callee: Node }): boolean {
  const { flow } = analysis;
  const name = methodName(call) ?? '';
  if (MUTATORS.has(name) || /^(connect|has|indexOf|includes)$/.test(name) || isLogCall(flow, call)) return false;
  const bound = name === 'bind' ? calledMember(call)?.object : undefined;
  if (isMember(bound) && flow.is(bound.object, ...ROLES)) return false;
  if (flow.sdkName(call.callee) || flow.globalName(call.callee)) return false;
  return calledBy(analysis, [call]).length === 0 || flow.allFunctionsOf(call.callee) instanceof Unknown;
}

/** Every `transport.name`, wherever the transport has got to. */
export const membersOn = (analysis: Analysis, transport: SdkValue): Member[] =>
  uses(analysis).members.get(transport) ?? [];

/** The calls that give the transport to a library. */
export const escapesOf = (analysis: Analysis, transport: SdkValue): Node[] =>
  uses(analysis).escapes.get(transport) ?? [];
