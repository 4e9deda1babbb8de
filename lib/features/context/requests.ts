// What changes when v1's `requestInfo`, a record of headers and a URL object, becomes a web Request.
import { words } from '../../collections';
import { declaresKey } from '../../flow/graph';
import { NOTHING, type Value } from '../../flow/values';
import { fact, factByFile, mentions, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { isSdk } from '../../mcp/flow/values';
import { isOnlyLogged } from '../../mcp/logging';
import { isMember, isReference, keyOf, parentOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { contextReshaping } from './contexts';
import { sdkHandOffs } from './hand-offs';
import { originsOf } from './origins';
import { declaresAny, planReshaping, type Reshaping } from './reshaping';
import { usesIn, type Use } from './uses';

const REQUEST_KEYS: ReadonlySet<string> = words('headers url');

const isRequestInfo = (value: Value): boolean => isSdk(value, 'requestInfo');

export function isPlainRequestLiteral(node: Node): boolean {
  const isPart = (property: Node): boolean =>
    property.type === 'ObjectProperty' && REQUEST_KEYS.has(keyOf(property) ?? '');
  return node.type === 'ObjectExpression' && node.properties.length > 0 && node.properties.every(isPart);
}

/** A conversion may have to name its request twice, and has no place to stand inside a pattern. */
function isConvertible({ node }: Use): boolean {
  if (isMember(node)) return isReference(node);
  if (node.type !== 'ObjectPattern') return true;
  return node.properties.every(
    property =>
      property.type === 'ObjectProperty' &&
      (!REQUEST_KEYS.has(keyOf(property) ?? '') || bindingOf(property.value)?.writes.length === 0),
  );
}

const requestUses = fact(({ files, flow }) => files.flatMap(file => usesIn(flow, file, REQUEST_KEYS)));

const doubtfulContexts = fact(analysis => new Set(contextReshaping(analysis).doubts.map(({ node }) => node)));

/** Whether the request is read from a context that keeps its v1 paths, which has a TODO of its own. */
function staysFlat(analysis: Analysis, node: Node | undefined): boolean {
  const doubts = doubtfulContexts(analysis);
  if (!node || doubts.size === 0) return false;
  const readAt = (origin: Node): Node => (origin.type === 'ObjectProperty' ? parentOf(origin)! : origin);
  return originsOf(analysis.flow, node).some(origin => doubts.has(readAt(origin)));
}

const mentionsRequestInfo = mentions(/[rR]equestInfo/);

const requestReshaping = fact((analysis): Reshaping => {
  if (!mentionsRequestInfo(analysis)) return { uses: [], holders: new Set(), sdkTyped: new Set(), doubts: [] };
  const contexts = [...contextReshaping(analysis).holders].filter(holder => declaresKey(holder, 'requestInfo'));
  return planReshaping(analysis, {
    role: 'requestInfo',
    keys: REQUEST_KEYS,
    uses: requestUses(analysis),
    standIns: analysis.flow.propertyOf(contexts, 'requestInfo'),
    acceptsLiteral: literal => isPlainRequestLiteral(literal.node) && declaresKey(literal, 'url'),
    canRewrite: use => isConvertible(use) && !staysFlat(analysis, use.subject),
  });
});

export const requestInfoUsesIn = factByFile(
  analysis => requestReshaping(analysis).uses,
  ({ node }) => node,
);

export const requestHoldersIn = factByFile(
  analysis => [...requestReshaping(analysis).holders],
  ({ node }) => node,
);

/** Uses of a Request that is already on its v2 path. The official codemod moves the path and leaves the read. */
export const webRequestUsesIn = factByFile(
  analysis => {
    const { flow } = analysis;
    const moving = new Set(requestReshaping(analysis).uses);
    const isOther = (value: Value): boolean =>
      value.kind === 'object' ? declaresAny(value, REQUEST_KEYS) : value !== NOTHING && !isSdk(value, 'webRequest');
    const isCertain = ({ subject, values }: Use): boolean =>
      !values.some(isOther) && originsOf(flow, subject!).every(origin => flow.knownValuesOf(origin).length > 0);
    return requestUses(analysis)
      .filter(use => use.subject && !moving.has(use) && use.values.some(value => isSdk(value, 'webRequest')))
      .map(use => ({ ...use, canConvert: isConvertible(use) && isCertain(use) }));
  },
  ({ node }) => node,
);

export const READ_AS_PLAIN_OBJECT = 'requestInfo is now a web Request, and this still reads it as a plain object.';

export interface LostRequest {
  node: Node;
  obstacle: string;
}

export const lostRequestsIn = factByFile(
  (analysis): LostRequest[] => {
    const { flow } = analysis;
    const lost = (nodes: (Node | undefined)[], obstacle: string): LostRequest[] =>
      nodes.flatMap(node => (node && !staysFlat(analysis, node) ? [{ node, obstacle }] : []));
    if (!contextReshaping(analysis).uses.some(({ keys }) => keys.includes('requestInfo'))) return [];

    const handed = sdkHandOffs(analysis).filter(
      ({ argument, values, expected }) =>
        [...values].some(isRequestInfo) && !expected.some(isRequestInfo) && !isOnlyLogged(flow, argument),
    );
    const copied = runtimeFiles(analysis)
      .flatMap(file => file.find('SpreadElement').map(({ argument }) => argument))
      .filter(argument => flow.is(argument, 'requestInfo'));
    return [
      ...lost(
        handed.map(({ argument }) => argument),
        'requestInfo is now a web Request, and the code that gets it here could not be followed.',
      ),
      ...lost(copied, 'requestInfo is now a web Request, and a spread copies neither its headers nor its url.'),
      ...lost(
        requestReshaping(analysis).doubts.map(({ subject }) => subject),
        READ_AS_PLAIN_OBJECT,
      ),
    ];
  },
  ({ node }) => node,
);
