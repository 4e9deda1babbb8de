// The rewrite counts on the SDK's own ways: of asking, of checking an answer, and of taking a handler's result.
import { fact, inSamePackage, runtimeFiles, type Analysis } from '../../mcp/analysis';
import type { Handler } from '../../mcp/handlers';
import { assignmentTo, keyOf, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';

const RELIED_ON =
  /^((register)?(tool|prompt|resource)|setRequestHandler|request|elicitInput|createMessage|listRoots)$/i;

/** Assignments that replace one of those methods. A computed key may be any of them. */
const patches = fact(analysis =>
  runtimeFiles(analysis)
    .flatMap(file => file.members.filter(member => assignmentTo(member) && RELIED_ON.test(keyOf(member) ?? 'tool')))
    .filter(({ object }) => analysis.flow.is(object, 'mcpServer', 'server')),
);

function isMadePlainly({ flow }: Analysis, site: Node): boolean {
  if (site.type !== 'NewExpression' || !flow.sdkName(site.callee)) return false;
  const options = site.arguments[1] && definitionOf(site.arguments[1]);
  if (options?.type !== 'ObjectExpression') return !options;
  return options.properties.map(keyOf).every(key => key && key !== 'jsonSchemaValidator' && key !== 'requestState');
}

/** Whether the handler's servers are no subclasses, are not patched, and have no validators of their own. */
export function isOnPlainServer(analysis: Analysis, { servers, node }: Handler): boolean {
  const isPatched = patches(analysis).some(patch => inSamePackage(analysis, patch, node));
  return !isPatched && servers.every(site => !site || isMadePlainly(analysis, site));
}
