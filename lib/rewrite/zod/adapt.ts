// Puts the helper file's adapter around the zod 3 schemas that stay, and takes it off those that move.
import { factByFile, type Analysis } from '../../analysis/analysis';
import { HELPER, type Value } from '../../analysis/flow/values';
import { demands, type Demand } from '../../analysis/zod/demands';
import { originOf } from '../../analysis/zod/majors';
import { planOf, staysOnZod3 } from '../../analysis/zod/plan';
import { mayBeMissing } from '../../analysis/zod/presence';
import { schemaTypesIn } from '../../analysis/zod/schema-types';
import { fieldsOf } from '../../analysis/zod/shapes';
import { groupBy } from '../../collections';
import type { FileEdit } from '../../engine/file-edit';
import { endOf, isCall, isReference, isWrapper, parentOf, startOf, type Node } from '../../source/ast';
import { printBraces } from '../../source/print';
import { textOf } from '../../source/source-file';
import { underAnyCast, wrapShape } from './wrap-shapes';

const demandsIn = factByFile(demands, ({ node }) => node);

export function adaptSchemas(edit: FileEdit, analysis: Analysis): void {
  if (!analysis.project.isWhole) return;
  const here = demandsIn(analysis, edit.file);
  const staying = groupBy(
    here.filter(demand => staysOnZod3(analysis, demand)),
    ({ form }) => form,
  );
  for (const { node } of staying.get('schema') ?? []) adaptSchema(edit, analysis, underAnyCast(node));
  for (const [node, group] of groupBy(staying.get('config') ?? [], ({ node }) => node))
    adaptConfig(edit, analysis, node, group);
  for (const demand of here) {
    const { node, form, origins } = demand;
    const hasMoved = origins.some(({ major }) => major === 3) && !staysOnZod3(analysis, demand);
    const [schema] = form === 'adapted' && hasMoved && isCall(node) ? node.arguments : [];
    if (!schema) continue;
    keepOnly(edit, node, schema);
    wrapShape(edit, analysis, schema);
  }
  adaptTypes(edit, analysis);
}

function keepOnly(edit: FileEdit, outer: Node, inner: Node, before = '', after = ''): void {
  edit.replaceRange(startOf(outer), startOf(inner), before);
  edit.replaceRange(endOf(inner), endOf(outer), after);
}

function adaptSchema(edit: FileEdit, { flow }: Analysis, node: Node): void {
  const opening = `${edit.helper('zod3')}(`;
  const shapeIn = (call: Node): Node | undefined =>
    isCall(call) && call.arguments.length === 1 && flow.importOf(call.callee)?.name === 'object'
      ? call.arguments[0]
      : undefined;
  const shape = shapeIn(node);
  // v1 listed `{}` without forbidding other arguments, and the adapter does the same for a bare one.
  if (shape?.type === 'ObjectExpression' && shape.properties.length === 0) keepOnly(edit, node, shape, opening, ')');
  else edit.wrapValue(node, opening, ')');
}

/** Overrides the schemas in a copy of the config. A config that has to be computed is left for its TODO. */
function adaptConfig(edit: FileEdit, { flow }: Analysis, config: Node, group: Demand[]): void {
  const source = underAnyCast(config);
  if (!isReference(source) || !group.every(isOnlySource)) return;
  const owner = isWrapper(config) && config.type !== 'ParenthesizedExpression' ? `(${textOf(config)})` : textOf(config);
  const parent = parentOf(config);
  const isSpread = parent?.type === 'SpreadElement';
  const dot = isSpread && mayBeMissing(flow, config) ? '?.' : '.';
  const overrides = group.map(({ key }) => `${key}: ${edit.helper('zod3')}(${owner}${dot}${key})`);
  if (isSpread) edit.appendItems(parent, overrides);
  else edit.replace(config, printBraces([`...${owner}`, ...overrides], edit.style));
}

/** An override would hide what another part of the config says, where the spread has nothing to say. */
const isOnlySource = ({ node, site }: Demand): boolean =>
  parentOf(node)?.type !== 'SpreadElement' || site?.places.length === 1;

function adaptTypes(edit: FileEdit, analysis: Analysis): void {
  const { flow } = analysis;
  const actionOn = (type: Node): string | undefined => {
    const origins = fieldsOf(flow, flow.valuesOfType(type)).flatMap(value => originOf(analysis, value, type) ?? []);
    return planOf(analysis, origins.find(({ major }) => major === 3)?.pkg)?.action;
  };
  const isAdapterType = (value: Value): boolean =>
    value.kind === 'import' && value.module === HELPER && value.name === 'Zod3';
  for (const type of schemaTypesIn(analysis, edit.file)) {
    const isAdapted = type.type === 'TSTypeReference' && flow.meaningOf(type.typeName).some(isAdapterType);
    const inner = isAdapted ? type.typeParameters?.params[0] : undefined;
    if (inner && actionOn(inner) === 'upgrade') keepOnly(edit, type, inner);
    else if (!isAdapted && actionOn(type) === 'keep') edit.wrap(type, `${edit.helper('Zod3', 'type')}<`, '>');
  }
}
