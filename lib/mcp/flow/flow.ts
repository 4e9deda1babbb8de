import type * as t from '@babel/types';
import { NONE, getOrCreate } from '../../collections';
import { ValueFlow } from '../../flow/value-flow';
import type { ModelledCall } from '../../flow/invocation';
import { isPrimitiveLiteral, type Node } from '../../source/ast';
import { sdkNameOf, sdkValue } from './sdk-model';
import type { Role, SdkValue } from './values';

/** A method of an SDK object is called here, directly or through `bind` or a variable. */
export type SdkCall = ModelledCall<SdkValue>;

/** The flow of values, with the questions that are about the SDK. These too give only the evidence that was found. */
export class Flow extends ValueFlow {
  get sdkCalls(): readonly SdkCall[] {
    // Only the SDK's model records its calls.
    return this.graph.modelledCalls as SdkCall[];
  }

  sdkValuesOf(node: Node | undefined | null, ...roles: Role[]): SdkValue[] {
    const values = node && !isPrimitiveLiteral(node) ? this.knownOfKind(node, 'sdk') : NONE;
    return values.length === 0 ? [] : values.filter(({ role }) => roles.includes(role));
  }

  is(node: Node | undefined | null, ...roles: Role[]): boolean {
    return this.knownOfKind(node, 'sdk').some(({ role }) => roles.includes(role));
  }

  /** The v2 name of the SDK export that the expression is. */
  sdkName(node: Node | undefined | null): string | undefined {
    const values = this.sharedValuesOf(node);
    const name = values[0] && sdkNameOf(values[0]);
    return name !== undefined && values.every((value, i) => i === 0 || sdkNameOf(value) === name) ? name : undefined;
  }

  /** Tells the flow that the SDK calls `fn` with these objects of the server made at `site`. */
  callFromSdk(fn: t.Function, roles: Role[], site: Node | undefined): void {
    this.callFromOutside(
      fn,
      roles.map(role => sdkValue(this.graph, role, site)),
    );
  }
}

/** Makes a function compute once for each flow and argument. */
export function perFlow<Key, T>(compute: (flow: Flow, key: Key) => T): (flow: Flow, key: Key) => T {
  const byFlow = new WeakMap<Flow, Map<Key, T>>();
  return (flow, key) => {
    let known = byFlow.get(flow);
    if (!known) byFlow.set(flow, (known = new Map<Key, T>()));
    return known.get(key) ?? getOrCreate(known, key, () => compute(flow, key));
  };
}
