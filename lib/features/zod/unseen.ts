// Where the analysis loses sight of a schema or of an error. What it cannot see is not known to mean the same.
import { words } from '../../collections';
import { Unknown } from '../../flow/unknown';
import { isDeclared, type Value } from '../../flow/values';
import { fact, packageOf } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { isThirdParty } from '../../mcp/flow/model';
import { HELPER, isZod } from '../../mcp/flow/values';
import { callOf, isCall, isMember, keyOf, methodName, parentOf, returnedBy, unwrap, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { argumentsAs } from './arguments';
import { isSdkSchema } from './crossings';
import { adapterCalls } from './demands';
import type { Difference } from './difference';
import { PARSES } from './known-uses';
import { majorOf } from './majors';
import { allPlaces } from './sites';
import { zod3Uses } from './uses';

const ERROR_MEMBERS = words('errors issues formErrors flatten');

const isErrorMember = (node: Node): boolean =>
  ERROR_MEMBERS.has(keyOf(node) ?? '') || (keyOf(node) === 'format' && callOf(node) !== undefined);

/** The expressions that put something into an object or array literal. */
function partsOf(value: Value): Node[] {
  if ((value.kind !== 'object' && value.kind !== 'list') || isDeclared(value)) return [];
  const { node } = value;
  const items: (Node | null)[] =
    node.type === 'ObjectExpression' ? node.properties : node.type === 'ArrayExpression' ? node.elements : [];
  return items.flatMap((item): Node | Node[] => {
    if (item?.type === 'SpreadElement') return [item.argument];
    return item?.type === 'ObjectProperty' ? [item.value] : (item ?? []);
  });
}

function whyUnseen(flow: Flow, node: Node): string | undefined {
  const values = flow.knownValuesOf(node);
  // The SDK's schemas and those behind the adapter are judged elsewhere.
  const isJudged = (value: Value): boolean =>
    isSdkSchema(value) || (value.kind === 'foreign' && value.module === HELPER);
  if (values.some(isJudged)) return undefined;
  const answer = flow.valuesOf(node);
  if (answer instanceof Unknown) return answer.reason;
  const stored = flow.propertyOf(
    values.filter(({ kind }) => kind === 'object' || kind === 'list'),
    undefined,
  );
  const isForeign = (value: Value): boolean =>
    value.kind === 'foreign' ? !isJudged(value) : value.kind === 'import' && isThirdParty(value.module);
  return [...values, ...stored].some(isForeign) ? 'comes from a library' : undefined;
}

const unseen = (node: Node, why: string): Difference => ({
  node,
  reason: `A schema ${why}, so it may stay on zod 3`,
  remedy: 'mark',
});

/** The schemas that zod 3 code builds on or lists, and whose making is out of sight. */
export const unseenSchemas = fact((analysis): Difference[] => {
  const { flow } = analysis;
  const places = allPlaces(analysis).filter(({ node }) => majorOf(analysis, 'zod', packageOf(analysis, node)) === 3);
  const nodes = new Set([
    ...places.flatMap(({ node, isConfig }) => (isConfig ? [] : node)),
    ...adapterCalls(analysis).flatMap(call => call.arguments),
    ...zod3Uses(analysis).flatMap(use => argumentsAs(use, 'schemas')),
  ]);
  const opened = new Set<Value>();
  const differences = places.flatMap(({ node, isConfig, site }) => {
    const answer = isConfig && flow.valuesAt(node, site.key);
    return answer instanceof Unknown ? [unseen(node, answer.reason)] : [];
  });
  for (const node of nodes) {
    // A helper that many schemas go through is judged once, by what it returns.
    const makers = isCall(node) && bindingOf(node.callee) ? flow.allFunctionsOf(node.callee) : [];
    if (!(makers instanceof Unknown) && makers.length > 0) {
      for (const returned of makers.flatMap(returnedBy)) nodes.add(returned);
      continue;
    }
    const why = whyUnseen(flow, node);
    if (why) differences.push(unseen(node, why));
    for (const value of flow.knownValuesOf(node).filter(each => !opened.has(each))) {
      opened.add(value);
      for (const part of partsOf(value)) nodes.add(part);
    }
  }
  return differences;
});

/** The reads of what only a ZodError has, from a value that may be one although nothing says so. */
export const caughtErrorReads = fact((analysis): Difference[] => {
  const { files, flow } = analysis;
  const parsers = new Set(
    zod3Uses(analysis).flatMap(use => (PARSES.has(use.name) ? [packageOf(analysis, use.node)] : [])),
  );
  const mayBeError = (receiver: Node): boolean => {
    const inner = unwrap(receiver);
    const owner = isMember(inner) && keyOf(inner) === 'error' ? flow.unknownsOf(inner.object) : [];
    if (owner.some(({ node }) => PARSES.has(methodName(node) ?? ''))) return true;
    const isCaught = ({ cause, node }: Unknown): boolean =>
      cause === 'caller' || parentOf(node)?.type === 'CatchClause';
    return parsers.has(packageOf(analysis, receiver)) && flow.unknownsOf(receiver).some(isCaught);
  };
  return files
    .filter(file => majorOf(analysis, 'zod', packageOf(analysis, file.program)) === 3)
    .flatMap(file => [
      ...file.members.filter(isErrorMember).map((node): [Node, Node] => [node, node.object]),
      ...file
        .find('ObjectPattern')
        .flatMap(pattern => pattern.properties.filter(isErrorMember).map((node): [Node, Node] => [node, pattern])),
    ])
    .filter(
      ([, receiver]) => !flow.knownValuesOf(receiver).some(value => isZod(value, 'error')) && mayBeError(receiver),
    )
    .map(([node]) => ({
      node,
      reason: `.${keyOf(node)} may be read from a ZodError, which has changed in zod 4`,
      remedy: 'mark',
    }));
});
