// A transport of the project's own that works through the SDK's stdio transport, and so has one client too.
import { isDeclared, isHolder, type Holder, type Value } from '../../flow/values';
import { calledMember, methodName, unwrapAwait, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import type { Analysis } from '../analysis';
import { isSdk, type SdkValue } from '../flow/values';
import { bodyOf, isInvocation, reachOf } from '../reach';

export interface Wrapper {
  value: Holder;
  /** The SDK's transports that its `start` starts. */
  inner: SdkValue[];
}

/** What the `start` method of the object calls `start` on, apart from other code of the project. */
function startedBy(analysis: Analysis, value: Holder): Node[] {
  const { flow } = analysis;
  const starts = flow.propertyOf([value], 'start').flatMap(start => (start.kind === 'function' ? start.node : []));
  return [...reachOf(analysis, starts)]
    .flatMap(bodyOf)
    .filter(node => methodName(node) === 'start')
    .flatMap(call => calledMember(call)?.object ?? [])
    .filter(receiver => flow.is(receiver, 'stdioTransport', 'httpTransport', 'sseTransport'));
}

/** The wrappers among the values of `transport`. One that may just as well hold an HTTP transport is left out. */
export function wrappersOf(analysis: Analysis, transport: Node): Wrapper[] {
  const { flow } = analysis;
  const stdioIn = (node: Node): SdkValue[] => flow.sdkValuesOf(node, 'stdioTransport').filter(({ site }) => site);
  const isStdio = (node: Node): boolean =>
    flow.isOnly(node, value => isSdk(value, 'stdioTransport') || stdioIn(node).some(one => isMadeBy(one, value)));
  const creation = unwrapAwait(definitionOf(transport));
  // The flow does not tell one `new Logged(inner)` from another, but the argument at this one does.
  const given = isInvocation(creation) ? creation.arguments.filter(isStdio).flatMap(stdioIn) : [];

  return flow.knownValuesOf(transport).flatMap(value => {
    if (!isHolder(value) || isDeclared(value) || stdioIn(transport).some(one => isMadeBy(one, value))) return [];
    const receivers = startedBy(analysis, value);
    const all = receivers.flatMap(stdioIn);
    const inner = receivers.every(isStdio) ? all : all.filter(one => given.includes(one));
    return inner.length > 0 ? [{ value, inner }] : [];
  });
}

/** An instance of a subclass is two values: the project's own and the SDK's. */
const isMadeBy = ({ site }: SdkValue, value: Value): boolean => value.kind === 'instance' && value.node === site;
