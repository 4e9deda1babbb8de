// The adapters of the helper file, and where a project has put them on its stdio servers.
import { isCall, unwrap, type Call, type Node } from '../../source/ast';
import { fact, inSamePackage, type Analysis } from '../analysis';
import { sdkCallsNamed } from '../calls-to';
import type { Flow } from '../flow/flow';
import type { Serving } from './serving';

/** In the order in which they have to be applied. */
export const ADAPTERS = [
  'resumeOnRetry',
  'followRoots',
  'initializeOnFirstRequest',
  'notifyInitialized',
  'answerPings',
  'refuseOwnRequests',
  'openUrls',
  'runSubscribeHandlers',
  'runInitializeHandler',
  // The last sees each message first, and a handshake hook needs it to have seen the one that started the hook.
  'rememberClient',
] as const;

export type AdapterName = (typeof ADAPTERS)[number];

export const STDIO_ENTRY = /^serve(Stdio|Instance)$/;
const ADAPTS = /^adapt(Factory)?$/;

/** The node, if it is a call of `adapt` or `adaptFactory`. */
export function adaptCall(flow: Flow, node: Node | undefined): Call | undefined {
  const call = node && unwrap(node);
  return isCall(call) && ADAPTS.test(flow.sdkName(call.callee) ?? '') ? call : undefined;
}

/** The call of `serveStdio` or `serveInstance`, for a serving that has one. */
export const entryCallOf = ({ transport, era, node }: Serving): Call | undefined =>
  transport === 'stdio' && era !== '2025' && isCall(node) ? node : undefined;

/** A person has moved these away from the serving call, so they count for every site of their package. */
const movedAdaptCalls = fact((analysis): Call[] => {
  const { flow } = analysis;
  const adapting = sdkCallsNamed(analysis, ADAPTS);
  if (adapting.length === 0) return [];
  const inPlace = sdkCallsNamed(analysis, STDIO_ENTRY).map(({ arguments: [served] }) => adaptCall(flow, served));
  return adapting.filter(call => !inPlace.includes(call));
});

export function adaptersAt(analysis: Analysis, entry: Call): AdapterName[] {
  const { flow } = analysis;
  const moved = movedAdaptCalls(analysis).filter(call => inSamePackage(analysis, call, entry));
  const names = [adaptCall(flow, entry.arguments[0]), ...moved].flatMap(
    call => call?.arguments.map(argument => flow.sdkName(argument)) ?? [],
  );
  return ADAPTERS.filter(name => names.includes(name));
}
