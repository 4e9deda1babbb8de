import { literalText, propertyNamed, returnedBy, type Call, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import type { Analysis } from '../analysis';
import { sdkCallsNamed } from '../calls-to';
import { isServer } from '../flow/values';
import { sitesOf } from '../handlers';
import { sharedBehind, type Connection } from './connections';
import type { HttpSite } from './http-sites';
import type { SseSite } from './sse-sites';

/** A place where servers are offered to clients, in whichever form. */
export interface Serving {
  transport: 'stdio' | 'http' | 'sse';
  era: '2025' | '2026-07-28' | 'both';
  node: Node;
  servers: (Node | undefined)[];
  hasSessions: boolean;
  /** For the forms that a transform may still rewrite. */
  connection?: Connection;
  site?: HttpSite;
  /** Set where SSE is all that the program offers over HTTP. Beside a Streamable HTTP route it needs nothing. */
  sse?: SseSite;
}

/** What the calls of these v2 entry points serve. */
export function servedBy(analysis: Analysis, transport: Serving['transport'], names: RegExp): Serving[] {
  const { flow } = analysis;
  return sdkCallsNamed(analysis, names).map(call => {
    const [served] = call.arguments;
    const products = [served, ...flow.functionsOf(served).flatMap(returnedBy)];
    const servers = sitesOf(
      products
        .flatMap(product => flow.knownValuesOf(product && (sharedBehind(flow, product) ?? product)))
        .filter(isServer),
    );
    return { node: call, transport, era: rejectsLegacy(call) ? '2026-07-28' : 'both', servers, hasSessions: false };
  });
}

function rejectsLegacy({ arguments: [, options] }: Call): boolean {
  return literalText(propertyNamed(options && definitionOf(options), 'legacy')?.value) === 'reject';
}
