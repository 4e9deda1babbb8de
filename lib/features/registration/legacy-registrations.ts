// The uses of v1's `tool`, `prompt` and `resource`, each with the calls that it makes.
import { words } from '../../collections';
import { declaresKey } from '../../flow/graph';
import { isDeclared, isHolder, type Value } from '../../flow/values';
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import { isSdk } from '../../mcp/flow/values';
import type { Handler } from '../../mcp/handlers';
import {
  annotationOf,
  calledMember,
  callOf,
  isCall,
  keyOf,
  literalText,
  methodCallOn,
  userOf,
  type Member,
  type Node,
} from '../../source/ast';
import { bindingOf, isExported } from '../../source/bindings';
import type { SourceFile } from '../../source/source-file';

export interface LegacyUse {
  member: Member;
  /** Absent if the method goes somewhere that cannot be followed, or if a call's overload is in doubt. */
  calls?: Handler[];
}

const LEGACY_METHODS = words('tool prompt resource');

const isLegacyMethod = (name: string | undefined): boolean => LEGACY_METHODS.has(name ?? '');

const handlersByCall = fact(({ handlers }) => new Map(handlers.map(handler => [handler.node, handler])));

export function legacyUsesIn(analysis: Analysis, file: SourceFile): LegacyUse[] {
  const { flow } = analysis;
  return file
    .membersNamed(LEGACY_METHODS)
    .filter(member => flow.is(member.object, 'mcpServer'))
    .flatMap(member => {
      const receivers = flow.knownValuesOf(member.object);
      const declarers = receivers.filter(value => isHolder(value) && declaresKey(value, keyOf(member) ?? ''));
      // A subclass that has its own method of this name takes the call, and its `super` call is the use.
      const isSubclass = receivers.some(
        value => isSdk(value, 'mcpServer') && declarers.some(own => 'node' in own && own.node === value.site),
      );
      if (isSubclass && member.object.type !== 'Super') return [];
      // A hand-written type that lists the method would not have the new one.
      if (isTypedByHand(analysis, member, declarers)) return [{ member }];
      const calls = callsThrough(member)?.map(call => handlersByCall(analysis).get(call));
      return [
        calls?.every((call): call is Handler => call?.legacy?.parts !== undefined) ? { member, calls } : { member },
      ];
    });
}

/** Types reach a parameter from its callers too, such as a test with a fake server. Only the receiver's own counts. */
function isTypedByHand(analysis: Analysis, member: Member, declarers: Value[]): boolean {
  const identifier = bindingOf(member.object)?.identifier;
  const isBare = member.object.type === 'Identifier';
  const annotation = identifier && isBare ? annotationOf(identifier) : undefined;
  const own = annotation && analysis.flow.valuesOfType(annotation);
  return declarers
    .filter(isHolder)
    .some(
      value =>
        isDeclared(value) &&
        (own?.length ? own.includes(value) : isInTest(analysis, member) || !isInTest(analysis, value.node)),
    );
}

/** `a.tool()`, `a.tool.call()`, or each call of a constant that holds `a.tool.bind(a)`. */
function callsThrough(member: Member): Node[] | undefined {
  const direct = callOf(member) ?? methodCallOn(member, 'call');
  if (direct) return [direct];
  const bound = methodCallOn(member, 'bind');
  const holder = bound?.arguments.length === 1 ? userOf(bound) : undefined;
  if (isCall(holder) && bound && !calledMember(holder) && callOf(bound)) return [holder];
  const binding = holder?.type === 'VariableDeclarator' ? bindingOf(holder.id) : undefined;
  if (!binding || binding.writes.length > 0 || isExported(binding)) return undefined;
  const calls = binding.references.map(callOf);
  return calls.every(call => call !== undefined) ? calls : undefined;
}

/** `McpServer['tool']`, and `{ tool } = server`. */
export function otherLegacyMentions({ flow }: Analysis, file: SourceFile): Node[] {
  const types = file.find('TSIndexedAccessType').filter(({ objectType, indexType }) => {
    const isNamed = indexType.type === 'TSLiteralType' && isLegacyMethod(literalText(indexType.literal));
    return isNamed && flow.valuesOfType(objectType).some(value => isSdk(value, 'mcpServer'));
  });
  const patterns = file
    .find('ObjectPattern')
    .filter(
      pattern => pattern.properties.some(property => isLegacyMethod(keyOf(property))) && flow.is(pattern, 'mcpServer'),
    );
  return [...types, ...patterns];
}
