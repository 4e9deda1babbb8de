// Follows a config object to the expressions that give it one of its schemas.
import { closure, flatMap, words } from '../../collections';
import { NOTHING, isDeclared, isHolder, type Value } from '../../flow/values';
import { fact, inSamePackage, type Analysis } from '../../mcp/analysis';
import { ancestorsOf, isMember, keyOf, literalText, propertyNamed, unwrap, type Node } from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { contentsOf } from './contents';
import { callsOutOfSight } from './unresolved';

/** The schema itself, or with `isConfig` an object that holds it and is not ours to change. */
export interface Place {
  node: Node;
  isConfig: boolean;
}

const SCHEMA_KEYS = words('inputSchema outputSchema argsSchema paramsSchema');

/** The expressions that one of `a ? b : c`, `a ?? b` or `a && b` may come to. */
export function branchesOf(expression: Node): Node[] {
  const node = unwrap(expression);
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(branchesOf);
  if (node.type !== 'LogicalExpression') return [expression];
  return (node.operator === '&&' ? [node.right] : [node.left, node.right]).flatMap(branchesOf);
}

export function placesOf(analysis: Analysis, config: Node, key: string, seen = new Set<Node>()): Place[] {
  if (seen.has(config)) return [];
  seen.add(config);
  const { flow } = analysis;
  return flatMap(branchesOf(config), (branch): Place[] => {
    const node = unwrap(branch);
    if (node.type === 'ObjectExpression') {
      const own = propertyNamed(node, key);
      const later = node.properties.slice(own ? node.properties.indexOf(own) + 1 : 0);
      const spreads = later.flatMap(property => (property.type === 'SpreadElement' ? [property.argument] : []));
      const inherited = spreads
        .filter(spread => isKnownToHave(analysis, spread, key) || (!own && isSetElsewhere(analysis, key)))
        .flatMap(spread => placesOf(analysis, spread, key, seen));
      return own ? [{ node: own.value, isConfig: false }, ...inherited] : inherited;
    }
    const values = flow.knownValuesOf(branch).filter(value => value !== NOTHING);
    if (!isKnownToHave(analysis, branch, key)) {
      const isOpaque = flow.knownValuesOf(branch).length === 0 && isSetElsewhere(analysis, key);
      return isOpaque ? [{ node: branch, isConfig: true }] : [];
    }
    const literals = values.flatMap(value => privateLiteral(analysis, value, key, branch) ?? []);
    const places = literals.length === values.length && literals.flatMap(each => placesOf(analysis, each, key, seen));
    return places && !places.some(({ isConfig }) => isConfig) ? places : [{ node: branch, isConfig: true }];
  });
}

function withBases({ flow }: Analysis, values: Value[]): Set<Value> {
  return closure(values, value => (isHolder(value) ? flow.basesOf(value) : []));
}

function isKnownToHave(analysis: Analysis, config: Node, key: string): boolean {
  const { flow } = analysis;
  const values = flow.knownValuesOf(config);
  const declares = (value: Value): boolean => isHolder(value) && propertyNamed(value.node, key) !== undefined;
  return flow.propertyOf(values, key).length > 0 || [...withBases(analysis, values)].some(declares);
}

const keysInLiterals = fact(({ files }) => new Set(files.flatMap(file => file.fieldsNamed(SCHEMA_KEYS).map(keyOf))));

/** The only sign that an object out of sight may have the key. */
export const isSetElsewhere = (analysis: Analysis, key: string): boolean => keysInLiterals(analysis).has(key);

/** The literal behind a value, if only the SDK looks at its `key`, so that the schema there may change its form. */
function privateLiteral(analysis: Analysis, value: Value, key: string, user: Node): Node | undefined {
  if (value.kind !== 'object' || isDeclared(value) || value.node.type !== 'ObjectExpression') return undefined;
  const { node } = value;
  const isOurs = analysis.project.canEdit(fileOf(node).path) && inSamePackage(analysis, node, user);
  const isChecked = ancestorsOf(node).some(({ type }) => type === 'TSSatisfiesExpression');
  return isOurs && !isChecked && !objectsUsedByKey(analysis).get(key)?.has(value) ? node : undefined;
}

/** For each schema key, the objects on which the project's own code or types use it, and those that a library gets. */
const objectsUsedByKey = fact(analysis => {
  const { files, flow } = analysis;
  const usesIn = (node: Node): [key: string | undefined, objects: () => Value[]][] => {
    if (isMember(node)) return [[keyOf(node), () => flow.knownValuesOf(node.object)]];
    if (node.type === 'ObjectPattern')
      return node.properties.map(each => [keyOf(each), () => flow.knownValuesOf(node)]);
    if (node.type === 'TSQualifiedName') return [[node.right.name, () => flow.meaningOf(node.left)]];
    if (node.type !== 'TSIndexedAccessType' || node.indexType.type !== 'TSLiteralType') return [];
    return [[literalText(node.indexType.literal), () => flow.valuesOfType(node.objectType)]];
  };
  const uses = files
    .flatMap(file => [
      ...file.membersNamed(SCHEMA_KEYS),
      ...file.find('ObjectPattern', 'TSQualifiedName', 'TSIndexedAccessType'),
    ])
    .flatMap(usesIn);
  const objectsOf = (key: string): Value[] => uses.flatMap(([used, objects]) => (used === key ? objects() : []));
  const given = callsOutOfSight(analysis).flatMap(call =>
    call.arguments.flatMap(argument => flow.knownValuesOf(argument)),
  );
  const withLibraries = contentsOf(flow, given);
  return new Map([...SCHEMA_KEYS].map(key => [key, withBases(analysis, [...objectsOf(key), ...withLibraries])]));
});
