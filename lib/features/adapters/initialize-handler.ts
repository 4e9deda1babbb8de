import { inSamePackage, isInTest, type Analysis } from '../../mcp/analysis';
import type { Serving } from '../../mcp/serving/serving';
import { reaches } from '../../mcp/serving/servings';
import { keyOf, propertyNamed, returnedBy, unwrap, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';
import { initializeBlockers, initializeGuards } from '../sessions';

const compact = (node: Node): string => textOf(unwrap(definitionOf(node))).replace(/\s+|,(?=\s*\})/g, '');

/** `server/discover` answers from the constructor's arguments, so anything else in the result would be lost. */
function repeatsConstructor(returned: Node, servers: Serving['servers']): boolean {
  const result = unwrap(returned);
  if (result.type !== 'ObjectExpression') return false;
  const info = propertyNamed(result, 'serverInfo')?.value;
  const hasSameInfo = (site?: Node): boolean =>
    !!info && site?.type === 'NewExpression' && !!site.arguments[0] && compact(site.arguments[0]) === compact(info);
  const isKnown = (property: Node): boolean =>
    /^(protocolVersion|capabilities|serverInfo)$/.test(keyOf(property) ?? '');
  return result.properties.every(isKnown) && servers.length > 0 && servers.every(hasSameInfo);
}

/** Whether only the server's handler looks at `initialize`, so that `runInitializeHandler` is all that it needs. */
export function canRunInitializeHandler(analysis: Analysis, serving: Serving): boolean {
  const handlers = analysis.handlers.filter(
    ({ method, node, servers }) =>
      method === 'initialize' && !isInTest(analysis, node) && reaches(analysis, serving, servers, node),
  );
  const isInSight = (callback?: Node): boolean => {
    const functions = callback ? analysis.flow.allFunctionsOf(callback) : [];
    const results = Array.isArray(functions) ? functions.flatMap(returnedBy) : [];
    return results.length > 0 && results.every(result => repeatsConstructor(result, serving.servers));
  };
  return (
    handlers.length > 0 &&
    handlers.every(({ callback }) => isInSight(callback)) &&
    ![...initializeBlockers(analysis), ...initializeGuards(analysis)].some(({ node }) =>
      inSamePackage(analysis, node, serving.node),
    )
  );
}
