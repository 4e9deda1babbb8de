// Which schemas are built from which. A schema is known by the call that made it.
import { append, closure, words } from '../../collections';
import type { Value } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { HELPER, isZod } from '../../mcp/flow/values';
import { isField } from '../../mcp/flow/zod-model';
import { isCall, returnedBy, unwrap, type Node } from '../../source/ast';
import { contentsOf, makersOf } from './contents';
import { adapterCalls, isAdapter } from './demands';
import { isFromType } from './shapes';
import { schemaSites, type SchemaSite } from './sites';
import { zod3Uses, type Use } from './uses';

/** What these make holds its parts one level down. */
const CONTAINERS = words('object strictObject array record tuple map set');
const ADDS_FIELDS = words('extend merge catchall');

type Edges = Map<Node, Node[]>;

function argumentsOf(flow: Flow, { name, call }: Use): Value[] {
  const given = (call?.arguments ?? []).flatMap(node =>
    flow.knownValuesOf(node.type === 'SpreadElement' ? node.argument : node),
  );
  const deferred = name === 'lazy' ? flow.functionsOf(call?.arguments[0]).flatMap(returnedBy) : [];
  return contentsOf(flow, [...given, ...deferred.flatMap(node => flow.knownValuesOf(node))]);
}

const composition = fact(analysis => {
  const [parts, wholes, wrappers]: [Edges, Edges, Edges] = [new Map(), new Map(), new Map()];
  for (const use of zod3Uses(analysis)) {
    if (!use.call) continue;
    const [receivers, given] = [analysis.flow.knownValuesOf(use.receiver), argumentsOf(analysis.flow, use)];
    for (const part of makersOf([...receivers, ...given])) {
      append(parts, use.call, part);
      append(wholes, part, use.call);
    }
    const wrapped = CONTAINERS.has(use.name) ? [] : ADDS_FIELDS.has(use.name) ? receivers : [...receivers, ...given];
    for (const part of makersOf(wrapped)) append(wrappers, part, use.call);
  }
  return { parts, wholes, wrappers };
});

const follow = (starts: Node[], edges: Edges): Set<Node> => closure(starts, node => edges.get(node) ?? []);

/** Makes a test of whether an expression may be built with one of these calls, at its top or anywhere inside. */
function trait(isSource: (name: string) => boolean, depth: 'top' | 'anywhere') {
  const bearers = fact(analysis => {
    const { wholes, wrappers } = composition(analysis);
    const sources = zod3Uses(analysis).flatMap(({ name, call }) => (call && isSource(name) ? [call] : []));
    return { anywhere: follow(sources, wholes), top: follow(sources, wrappers) };
  });
  return (analysis: Analysis, node: Node | undefined): boolean =>
    analysis.flow
      .knownValuesOf(node)
      .some(value => isZod(value, 'schema') && bearers(analysis)[isField(value) ? 'anywhere' : depth].has(value.home));
}

export const hasDefault = trait(name => name === 'default', 'top');
export const holdsDefault = trait(name => name === 'default', 'anywhere');
export const hasDescription = trait(name => name === 'describe', 'top');
export const isOptional = trait(name => name === 'optional' || name === 'nullish', 'top');
export const isArray = trait(name => name === 'array', 'top');
export const hasCatchall = trait(name => name === 'catchall', 'top');
export const holdsTransform = trait(name => name === 'transform', 'anywhere');
export const holdsRecord = trait(name => name === 'record', 'anywhere');

/** What a site lists, behind the adapter of an earlier run too. */
function schemasAt(analysis: Analysis, { values, places }: SchemaSite): Value[] {
  const own = values.filter(value => value.kind !== 'foreign' || value.module !== HELPER);
  if (own.length === values.length) return values;
  const direct = places
    .map(({ node }) => unwrap(node))
    .filter(isCall)
    .filter(call => isAdapter(analysis.flow, call.callee));
  const adapters = direct.length === places.length && direct.length > 0 ? direct : adapterCalls(analysis);
  return [...own, ...adapters.flatMap(call => analysis.flow.knownValuesOf(call.arguments[0]))];
}

/** Makes a test of whether a call's schema is part of what these sites list. */
function listedBy(isWanted: (site: SchemaSite) => boolean) {
  const listed = fact(analysis => {
    const schemas = schemaSites(analysis)
      .filter(isWanted)
      .map(site => schemasAt(analysis, site));
    const roots = makersOf(contentsOf(analysis.flow, schemas.flat()));
    // A schema that comes from out of sight may be any.
    return schemas.some(values => values.every(isFromType)) ? 'all' : follow(roots, composition(analysis).parts);
  });
  return (analysis: Analysis, call: Node | undefined): boolean => {
    const calls = listed(analysis);
    return calls === 'all' || (call !== undefined && calls.has(call));
  };
}

export const isListed = listedBy(() => true);
export const isListedAsInput = listedBy(({ key }) => key !== 'outputSchema');
export const isListedAsOutput = listedBy(({ key }) => key === 'outputSchema');
