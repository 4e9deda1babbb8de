// Where a value goes to code that the flow cannot see, and so cannot be rewritten there.
import { isHolder, type Value } from '../../flow/values';
import { fact, runtimeFiles, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { sdkNameOf } from '../../mcp/flow/sdk-model';
import { isTakenFromSdk } from '../../mcp/handler-registry';
import { parseSpecifier } from '../../sdk/specifier';
import { calledMember, type Node } from '../../source/ast';
import { declaredParameterTypes, originsOf, writtenTypeOf } from './origins';

export interface HandOff {
  argument: Node;
  callee: Node;
  /** What the argument is, and what the literals that it is hold. */
  values: Set<Value>;
  /** What the callee's signature says that it takes here. */
  expected: Value[];
}

const KEEPS_OR_TESTS = /^(Boolean|Array\.isArray|Promise\.resolve|Object\.(assign|freeze))$/;
const MAX_DEPTH = 2;

/** What v2 exports, what that makes, and what has one of the SDK's callback types, all take v2's own objects. */
function isTypedBySdk(flow: Flow, callee: Node): boolean {
  const isFromV2 = (value: Value): boolean => 'module' in value && parseSpecifier(value.module)?.isV1 === false;
  const hasCallbackType = (origin: Node): boolean => {
    const type = writtenTypeOf(origin);
    const meanings = type?.type === 'TSTypeReference' ? flow.meaningOf(type.typeName) : [];
    return meanings.some(meaning => sdkNameOf(meaning)?.endsWith('Callback'));
  };
  return flow.knownValuesOf(callee).some(isFromV2) || originsOf(flow, callee).some(hasCallbackType);
}

function isFollowed(flow: Flow, call: Node & { callee: Node }): boolean {
  // One function in sight says nothing of the others that may be called here.
  const isInSight =
    flow.calleesOf(call).length > 0 && flow.unknownsOf(call.callee).every(({ cause }) => cause === 'caller');
  if (isInSight || KEEPS_OR_TESTS.test(flow.globalName(call.callee) ?? '')) return true;
  if (isTypedBySdk(flow, call.callee) || isTakenFromSdk(call.callee)) return true;
  return flow.knownValuesOf(calledMember(call)?.object).some(({ kind }) => kind === 'list' || kind === 'map');
}

function carriedBy(flow: Flow, node: Node, depth = 0): Value[] {
  if (node.type === 'SpreadElement') return flow.propertyOf(flow.knownValuesOf(node.argument), undefined);
  const partsOf = (literal: Node): Node[] => {
    if (literal.type === 'ArrayExpression') return literal.elements.flatMap(element => element ?? []);
    if (literal.type !== 'ObjectExpression') return [];
    return literal.properties.flatMap(property => (property.type === 'ObjectProperty' ? property.value : []));
  };
  const values = flow.knownValuesOf(node);
  const parts = depth < MAX_DEPTH ? values.filter(isHolder).flatMap(value => partsOf(value.node)) : [];
  const spread = values.flatMap(value => (value.kind === 'object' ? flow.basesOf(value) : []));
  return [...values, ...spread, ...parts.flatMap(part => carriedBy(flow, part, depth + 1))];
}

export const handOffs = fact((analysis: Analysis): HandOff[] => {
  const { flow } = analysis;
  return runtimeFiles(analysis)
    .flatMap(file => [...file.calls, ...file.find('NewExpression')])
    .filter(call => call.arguments.length > 0 && !isFollowed(flow, call))
    .flatMap(call =>
      call.arguments.map((argument, position) => ({
        argument,
        callee: call.callee,
        values: new Set(carriedBy(flow, argument)),
        expected: declaredParameterTypes(flow, call, position).flatMap(type => flow.valuesOfType(type)),
      })),
    );
});
