// A test often digs a handler out of a mock's calls, where the flow loses it, and calls it with a literal.
import type { Holder } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { isMember, keyOf, unwrap, type Call } from '../../source/ast';
import { declaresAny, objectsAmong } from './reshaping';

const HANDLER_KEY = /(handler|callback|^cb)$/i;

function callsLostHandler(flow: Flow, call: Call): boolean {
  const callee = unwrap(call.callee);
  const isLost = flow.knownValuesOf(callee).every(({ kind }) => ['foreign', 'signature', 'nothing'].includes(kind));
  return isLost && (!isMember(callee) || callee.computed || HANDLER_KEY.test(keyOf(callee) ?? ''));
}

export const lostHandlerCalls = fact(({ files, flow, project }) =>
  files
    .filter(file => project.isTest(file.path))
    .flatMap(file => file.calls.filter(call => call.arguments.length > 0 && callsLostHandler(flow, call))),
);

/** Literals that tests pass last to such a function, and that have a key which handlers read from their context. */
export function lostDoubles(analysis: Analysis, readKeys: Set<string>): Holder[] {
  const { flow } = analysis;
  return lostHandlerCalls(analysis).flatMap(({ arguments: args }) => {
    // On its own, an object with one of these could as well be the arguments of a tool.
    const telling = [...readKeys].filter(key => args.length > 1 || !/^(signal|requestId|_meta)$/.test(key));
    return objectsAmong(flow, flow.knownValuesOf(args.at(-1))).filter(literal => declaresAny(literal, telling));
  });
}
