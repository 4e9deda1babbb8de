// On a 2026-07-28 stdio connection the getters for the client's identity are unset, and each request carries it instead.
import { fact, runtimeCallsOf, type Analysis } from '../../mcp/analysis';
import { isOnlyFor2025 } from '../../mcp/era-guards';
import { sitesOf } from '../../mcp/handlers';
import { callbackOnlyLogs, isOnlyLogged } from '../../mcp/logging';
import { blocking, type Blocker } from '../../mcp/serving/blocker';
import { CLIENT_IDENTITY } from '../../mcp/serving/rules';
import type { Serving } from '../../mcp/serving/serving';
import { observe } from '../../rules/observation';
import { ancestorsOf, calledMember, contains, keyOf, methodName, unwrap, userOf, type Call } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';

interface IdentityRead {
  call: Call;
  /** Empty where the flow has lost sight of the server. */
  servers: Serving['servers'];
}

/** The calls of those getters that a 2026-07-28 client can get to, and that do not follow a look at the envelope. */
export const identityReads = fact((analysis): IdentityRead[] => {
  const { flow } = analysis;
  return runtimeCallsOf(analysis, /^getClient(Version|Capabilities)$/)
    .map(call => ({ call, servers: sitesOf(flow.sdkValuesOf(calledMember(call)?.object, 'server')) }))
    .filter(({ call, servers }) => servers.length > 0 || flow.functionsOf(call.callee).length === 0)
    .filter(({ call }) => !isFallback(call) && !isOnlyFor2025(flow, call) && !isInLoggingHook(analysis, call));
});

function isFallback(call: Call): boolean {
  const user = userOf(call);
  if (user?.type !== 'LogicalExpression' || !contains(user.right, call)) return false;
  return /\benvelope\b|_META_KEY/.test(textOf(definitionOf(user.left)));
}

/** An `oninitialized` that only logs gets no adapter, and so never runs. */
function isInLoggingHook({ flow }: Analysis, call: Call): boolean {
  return ancestorsOf(call).some(
    node =>
      node.type === 'AssignmentExpression' &&
      keyOf(unwrap(node.left)) === 'oninitialized' &&
      callbackOnlyLogs(flow, node.right),
  );
}

/** A read inside one of the `hooks` needs no TODO beside the hook's. */
export function unsetIdentity(analysis: Analysis, hooks: Blocker[]): Blocker[] {
  return identityReads(analysis)
    .filter(({ call, servers }) => servers.length > 0 && !isOnlyLogged(analysis.flow, call))
    .filter(({ call }) => !hooks.some(({ node }) => contains(node, call)))
    .flatMap(({ call, servers }) => {
      const obstacle = `${methodName(call)}() is unset on a 2026-07-28 stdio connection.`;
      const observation = observe(CLIENT_IDENTITY, call, obstacle);
      return blocking(analysis, observation, servers, ({ transport }) => transport === 'stdio');
    });
}
