import type { Analysis } from '../../mcp/analysis';
import type { Handler } from '../../mcp/handlers';
import { keyOf } from '../../source/ast';
import { definitionOf } from '../../source/bindings';

/** Whether the handler's servers are plain ones, with no validator of their own for answers or for `requestState`. */
export function hasDefaultChecks({ flow }: Analysis, { servers }: Handler): boolean {
  return servers.every(site => {
    // Only a type tells of this server.
    if (!site) return true;
    if (site.type !== 'NewExpression' || !flow.sdkName(site.callee)) return false;
    const options = site.arguments[1] && definitionOf(site.arguments[1]);
    if (options?.type !== 'ObjectExpression') return !options;
    return options.properties.map(keyOf).every(key => key && key !== 'jsonSchemaValidator' && key !== 'requestState');
  });
}
