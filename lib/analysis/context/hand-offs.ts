// Where a value goes to code that the flow cannot see, and so cannot be rewritten there.
import { calledMember, type Node } from '../../source/ast';
import { fact, runtimeFiles, type Analysis } from '../analysis';
import type { Flow } from '../flow/flow';
import { isHolder, type Value } from '../flow/values';
import { declaredParameterTypes } from './origins';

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

function isFollowed(flow: Flow, call: Node & { callee: Node }): boolean {
  if (flow.calleesOf(call).length > 0 || KEEPS_OR_TESTS.test(flow.globalName(call.callee) ?? '')) return true;
  return flow.valuesOf(calledMember(call)?.object).some(({ kind }) => kind === 'list' || kind === 'map');
}

function carriedBy(flow: Flow, node: Node, depth = 0): Value[] {
  if (node.type === 'SpreadElement') return flow.propertyOf(flow.valuesOf(node.argument), undefined);
  const partsOf = (literal: Node): Node[] => {
    if (literal.type === 'ArrayExpression') return literal.elements.flatMap(element => element ?? []);
    if (literal.type !== 'ObjectExpression') return [];
    return literal.properties.flatMap(property => (property.type === 'ObjectProperty' ? property.value : []));
  };
  const values = flow.valuesOf(node);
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
