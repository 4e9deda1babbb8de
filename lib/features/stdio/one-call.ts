import type { Analysis } from '../../mcp/analysis';
import { isInvocation, runnerOf } from '../../mcp/reach';
import { annotationOf, evaluatedIn, unwrapAwait, type Node } from '../../source/ast';
import { isMultiline } from '../../source/source-file';
import { meansTheSameAt, type Lift } from '../factory';

/** Whether it reads well when it is written twice, once as a statement. */
export const canBeRepeated = (creation: Node): boolean => creation.type === 'CallExpression' && !isMultiline(creation);

/** Whether the whole set-up is one call that can be written at `site`. */
export function isOneCall({ flow }: Analysis, lift: Lift, site: Node): boolean {
  const { pieces, creation, server, isArrow, region, needsFirstBuild } = lift;
  const [declaration, ...others] = pieces;
  const [declarator, ...more] = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [];
  if (others.length > 0 || !(lift.filling || (declarator?.id === server.identifier && more.length === 0))) return false;
  const call = unwrapAwait(creation);
  const type = annotationOf(server.identifier);
  // The runner removes only the SDK's imports that an edit leaves unused.
  const keepsNamesUsed =
    !type || !!lift.filling || (type.type === 'TSTypeReference' && flow.sdkName(type.typeName) !== undefined);
  const keepsNarrowing = !isArrow || runnerOf(creation) === runnerOf(site);
  const isShort = needsFirstBuild ? canBeRepeated(call) : call.type === 'CallExpression' || !isMultiline(call);
  const isPlain =
    isInvocation(call) && !evaluatedIn(call).some(node => node.type === 'AwaitExpression' && region.has(node));
  return isPlain && isShort && keepsNamesUsed && keepsNarrowing && meansTheSameAt(creation, site);
}
