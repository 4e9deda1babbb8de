// Where a value goes to code that the flow cannot see, and so cannot be rewritten there.
import type * as t from '@babel/types';
import { NONE, getOrCreate, unique } from '../../collections';
import { isHolder, type Value } from '../../flow/values';
import { fact, isInTest, runtimeFiles, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { sdkNameOf } from '../../mcp/flow/sdk-model';
import { isTakenFromSdk } from '../../mcp/handler-registry';
import { parseSpecifier } from '../../sdk/specifier';
import { INVOCATION_TYPES, calledMember, isPrimitiveLiteral, type Call, type Node } from '../../source/ast';
import { declaredParameterTypes, originsOf, writtenTypeOf } from './origins';

export interface HandOff {
  argument: Node;
  callee: Node;
  /** What the argument is, and what the literals that it is hold. Strings that are written in place are left out. */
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

function isFollowed(analysis: Analysis, call: Node & { callee: Node }): boolean {
  const { flow } = analysis;
  // One function in sight says nothing of the others that may be called here, unless they are a test's doubles.
  const isInSight =
    flow.calleesOf(call).length > 0 &&
    flow.unknownsOf(call.callee).every(({ cause, node }) => cause === 'caller' || isInTest(analysis, node));
  if (isInSight || KEEPS_OR_TESTS.test(flow.globalName(call.callee) ?? '')) return true;
  if (isTypedBySdk(flow, call.callee) || isTakenFromSdk(call.callee)) return true;
  return flow.knownValuesOf(calledMember(call)?.object).some(({ kind }) => kind === 'list' || kind === 'map');
}

function partsOf(literal: Node): Node[] {
  if (literal.type === 'ArrayExpression') return literal.elements.filter(element => element !== null);
  if (literal.type !== 'ObjectExpression') return [];
  return literal.properties.filter(property => property.type === 'ObjectProperty').map(({ value }) => value);
}

/** Lists the wanted values among those that an argument is or holds. A table that many calls are given is opened once. */
function carrying(flow: Flow, isWanted: (value: Value) => boolean): (argument: Node) => Value[] {
  const opened = Array.from({ length: MAX_DEPTH + 1 }, () => new Map<Value, Value[]>());
  const open = (value: Value, depth: number): Value[] => {
    const spread = value.kind === 'object' ? flow.basesOf(value) : [];
    const parts = depth < MAX_DEPTH && isHolder(value) ? partsOf(value.node) : [];
    return unique([...[value, ...spread].filter(isWanted), ...parts.flatMap(part => carriedBy(part, depth + 1))]);
  };
  const carriedBy = (node: Node, depth = 0): Value[] => {
    if (isPrimitiveLiteral(node)) return NONE;
    if (node.type === 'SpreadElement')
      return flow.propertyOf(flow.knownValuesOf(node.argument), undefined).filter(isWanted);
    const carried: Value[] = [];
    for (const value of flow.knownValuesOf(node)) {
      if (value.kind === 'object' || value.kind === 'list')
        carried.push(...getOrCreate(opened[depth]!, value, () => open(value, depth)));
      else if (isWanted(value)) carried.push(value);
    }
    return carried;
  };
  return carriedBy;
}

function handOffsOf(analysis: Analysis, isWanted: (value: Value) => boolean): HandOff[] {
  const { flow } = analysis;
  const carriedBy = carrying(flow, isWanted);
  const handOffsAt = (call: Call | t.NewExpression): HandOff[] =>
    call.arguments.map((argument, position) => ({
      argument,
      callee: call.callee,
      values: new Set(carriedBy(argument)),
      expected: declaredParameterTypes(flow, call, position).flatMap(type => flow.valuesOfType(type)),
    }));
  const isHandOff = (call: Call | t.NewExpression): boolean =>
    call.arguments.some(argument => carriedBy(argument).length > 0) && !isFollowed(analysis, call);
  return runtimeFiles(analysis)
    .flatMap(file => file.find(...INVOCATION_TYPES).filter(isHandOff))
    .flatMap(handOffsAt);
}

export const handOffs = fact(analysis => handOffsOf(analysis, () => true));

/** Their `values` are only the SDK's objects, which few calls are given. */
export const sdkHandOffs = fact(analysis => handOffsOf(analysis, ({ kind }) => kind === 'sdk'));
