// On a 2026-07-28 stdio connection the getters for the client's identity are unset, and each request carries it instead.
import { fact } from '../../mcp/analysis';
import { methodCalls, type MethodCall } from '../../mcp/serving/blocker';
import { servingsOf } from '../../mcp/serving/servings';
import { contains, userOf, type Call } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';

/** The calls of those getters that can run over stdio, and that do not follow a look at the envelope. */
export const identityReads = fact((analysis): MethodCall[] =>
  methodCalls(analysis)
    .filter(
      ({ name, role, call }) =>
        /^getClient(Version|Capabilities)$/.test(name) && role === 'server' && !isFallback(call),
    )
    .filter(({ servers, call }) => {
      const served = servingsOf(analysis, servers, call);
      return served.length === 0 || served.some(({ transport }) => transport === 'stdio');
    }),
);

function isFallback(call: Call): boolean {
  const user = userOf(call);
  if (user?.type !== 'LogicalExpression' || !contains(user.right, call)) return false;
  return /\benvelope\b|_META_KEY/.test(textOf(definitionOf(user.left)));
}
