import { groupBy, unique } from '../../collections';
import { isDeclared, type Value } from '../../flow/values';
import { factByFile, type Analysis } from '../../mcp/analysis';
import { isZod } from '../../mcp/flow/values';
import { endOf, isMember, isReference, isWrapper, keyOf, parentOf, unwrap, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { canOverride, mayLack, overrideSchemas } from './config-copy';
import { branchesOf } from './config-places';
import { majorsOf } from './majors';
import { mayBeMissing } from './presence';
import { areShapes, isFromType, isOfMini, isPlainObject, isShape } from './shapes';
import { allPlaces, type SchemaSite } from './sites';
import { zodName } from './zod-name';

const placesIn = factByFile(allPlaces, ({ node }) => node);

export function wrapShapes(edit: FileEdit, analysis: Analysis): void {
  for (const [node, places] of groupBy(placesIn(analysis, edit.file), ({ node }) => node)) {
    const sites = places.map(({ site }) => site);
    const isUpdate = sites.some(site => site.isUpdate);
    if (places[0]?.isConfig) wrapInConfig(edit, analysis, node, sites);
    else {
      wrapPlace(edit, analysis, node, isUpdate);
      for (const site of sites) keepKey(edit, node, site);
    }
  }
}

/** An argument that is named as its key goes into the new config as a shorthand, which it no longer is once wrapped. */
function keepKey(edit: FileEdit, node: Node, { call, key }: SchemaSite): void {
  if (parentOf(node) === call && textOf(node) === key && edit.textOf(node) !== key) edit.wrap(node, `${key}: `);
}

function wrapPlace(edit: FileEdit, analysis: Analysis, node: Node, isUpdate: boolean): void {
  const { flow } = analysis;
  const branches = branchesOf(node);
  const values = flow.knownValuesOf(node);
  if (isShape(flow, node) && !mayBeMissing(flow, node)) wrapShape(edit, analysis, node, isUpdate);
  else if (branches.length > 1) {
    // TypeScript finds no overload for a mix of shapes and schemas, so no branch may be in doubt.
    const isKnown =
      unwrap(node).type === 'ConditionalExpression' && branches.every(each => flow.knownValuesOf(each).length);
    if (isKnown) for (const branch of branches) wrapShape(edit, analysis, branch, isUpdate);
  } else if (isReference(node) && !isWrapper(node) && isTypedAsEither(analysis, values)) {
    const z = zodOfFields(edit, analysis, node, values);
    if (z) edit.replaceValue(node, printObject(z, textOf(node), mayBeMissing(flow, node), true));
  } else wrapShape(edit, analysis, node, isUpdate);
}

export function wrapShape(edit: FileEdit, analysis: Analysis, place: Node, isUpdate = false): void {
  const { flow } = analysis;
  const node = underAnyCast(place);
  if (!isShape(flow, node) || (node !== place && !needsNoCast(analysis, node))) return;
  const isOptional = mayBeMissing(flow, node);
  if (!isOptional && isMember(node) && keyOf(node) === 'shape' && isPlainObject(flow, node.object)) {
    return edit.replaceRange(endOf(node.object), endOf(node), '');
  }
  const values = flow.knownValuesOf(node);
  const needsObject = isUpdate || (node === place && values.some(isTypedAsShape(analysis)));
  if (isOptional && !(needsObject && isReference(node) && !isWrapper(node))) return;

  const z = zodOfFields(edit, analysis, node, values);
  if (z && isOptional) edit.replaceValue(node, printObject(z, textOf(node), true, false));
  else if (z) edit.wrapValue(node, `${z}.object(`, ')');
}

/** A config that other code relies on keeps its shapes. The SDK gets a copy, where it would refuse the original. */
function wrapInConfig(edit: FileEdit, analysis: Analysis, config: Node, sites: SchemaSite[]): void {
  const { flow } = analysis;
  const objects = flow.knownValuesOf(config);
  const knownValuesOf = (key: string): Value[] => flow.propertyOf(objects, key);
  const isRefused = ({ key, isUpdate }: SchemaSite): boolean =>
    isTypedAsEither(analysis, knownValuesOf(key)) ||
    (areShapes(flow, knownValuesOf(key)) && (isUpdate || knownValuesOf(key).some(isTypedAsShape(analysis))));
  const keys = unique(sites.filter(site => canOverride(config, site) && isRefused(site)).map(({ key }) => key));
  const z =
    keys.length > 0 &&
    underAnyCast(config) === config &&
    zodOfFields(edit, analysis, config, keys.flatMap(knownValuesOf));
  if (!z) return;
  overrideSchemas(edit, flow, config, keys, (read, key) =>
    printObject(z, read, mayLack(flow, config, key), !areShapes(flow, knownValuesOf(key))),
  );
}

function printObject(z: string, shape: string, isOptional: boolean, mayBeSchema: boolean): string {
  const object = `${isOptional ? `${shape} && ` : ''}${z}.object(${shape})`;
  return mayBeSchema ? `${shape} instanceof ${z}.ZodType ? ${shape} : ${object}` : object;
}

/** A zod object with fields of the other major fails `tools/list`. */
function zodOfFields(edit: FileEdit, analysis: Analysis, node: Node, shapes: Value[]): string | undefined {
  const [major, other] = majorsOf(analysis, shapes, node);
  return other === undefined && !isOfMini(analysis.flow, shapes) ? zodName(edit, analysis, node, { major }) : undefined;
}

/** v2 runs with a bare shape, but its types refuse one that is only declared as such, like a ZodRawShape. */
const isTypedAsShape =
  ({ flow }: Analysis) =>
  (value: Value): boolean =>
    isFromType(value) && areShapes(flow, [value]);

function isTypedAsEither(analysis: Analysis, values: Value[]): boolean {
  return values.some(isTypedAsShape(analysis)) && values.some(value => isZod(value, 'schema') && isFromType(value));
}

/** The expression under a cast to `any`, which keeps the SDK from inferring the callback's type and so stays outside. */
export function underAnyCast(node: Node): Node {
  const isAnyCast = node.type === 'TSAsExpression' && /^TS(Any|Never)Keyword$/.test(node.typeAnnotation.type);
  return isAnyCast ? node.expression : node;
}

/** Whether `z.object` will accept the expression without the cast around it, which may be there for an `unknown`. */
function needsNoCast({ flow }: Analysis, node: Node): boolean {
  const kind = bindingOf(node)?.kind;
  const saysShape = (value: Value): boolean => isZod(value, 'shape') || isDeclared(value);
  return (
    node.type === 'ObjectExpression' ||
    kind === 'const' ||
    kind === 'module' ||
    flow.knownValuesOf(node).some(saysShape)
  );
}
