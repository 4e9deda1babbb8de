// Puts the helper file's adapters around the schemas that need one, and takes that of zod 3 off those that move.
import { groupBy } from '../../collections';
import type { Value } from '../../flow/values';
import { factByFile, type Analysis } from '../../mcp/analysis';
import { HELPER } from '../../mcp/flow/values';
import { endOf, isCall, startOf, type Node } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import { canOverride, overrideSchemas } from './config-copy';
import { demands, isZod3Adapter, type Demand } from './demands';
import { originsOf } from './majors';
import { needingOldListing } from './old-listing';
import { planOf, staysOnZod3 } from './plan';
import { schemaTypesIn } from './schema-types';
import { isOfMini } from './shapes';
import { underAnyCast, wrapShape } from './wrap-shapes';

const demandsIn = factByFile(demands, ({ node }) => node);
const oldListingsIn = factByFile(needingOldListing, ({ node }) => node);

export function adaptSchemas(edit: FileEdit, analysis: Analysis): void {
  if (!analysis.project.isWhole) return;
  const here = demandsIn(analysis, edit.file);
  const staying = here.filter(demand => staysOnZod3(analysis, demand));
  const adapted = [
    ...staying.map(demand => ({ ...demand, adapter: 'zod3' })),
    ...oldListingsIn(analysis, edit.file).map(demand => ({ ...demand, adapter: 'zod4' })),
  ];
  const byForm = groupBy(adapted, ({ form }) => form);
  for (const { node, adapter } of byForm.get('schema') ?? []) adaptSchema(edit, analysis, underAnyCast(node), adapter);
  for (const [node, group] of groupBy(byForm.get('config') ?? [], ({ node }) => node))
    adaptConfig(edit, analysis, node, group);
  for (const demand of here) {
    const { node, form, origins } = demand;
    const hasMoved = origins.some(({ major }) => major === 3) && !staysOnZod3(analysis, demand);
    const [schema] =
      form === 'adapted' && hasMoved && isCall(node) && isZod3Adapter(analysis.flow, node) ? node.arguments : [];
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

function adaptSchema(edit: FileEdit, { flow }: Analysis, node: Node, adapter: string): void {
  const opening = `${edit.helper(adapter)}(`;
  const shapeIn = (call: Node): Node | undefined =>
    isCall(call) && call.arguments.length === 1 && flow.importOf(call.callee)?.name === 'object'
      ? call.arguments[0]
      : undefined;
  const shape = shapeIn(node);
  // v1 listed `{}` without forbidding other arguments, and the adapter does the same for a bare one.
  if (shape?.type === 'ObjectExpression' && shape.properties.length === 0) keepOnly(edit, node, shape, opening, ')');
  else edit.wrapValue(node, opening, ')');
}

/** A config that cannot be copied is left for its TODO. */
function adaptConfig(edit: FileEdit, { flow }: Analysis, config: Node, group: (Demand & { adapter: string })[]): void {
  const adapters = new Map(
    group.flatMap(({ site, adapter }) => (site && canOverride(config, site) ? [[site.key, adapter] as const] : [])),
  );
  if (adapters.size === 0) return;
  overrideSchemas(
    edit,
    flow,
    config,
    [...adapters.keys()],
    (read, key) => `${edit.helper(adapters.get(key)!)}(${read})`,
  );
}

function adaptTypes(edit: FileEdit, analysis: Analysis): void {
  const { flow } = analysis;
  const actionOn = (type: Node): string | undefined => {
    const origins = originsOf(analysis, flow.valuesOfType(type), type);
    return planOf(analysis, origins.find(({ major }) => major === 3)?.pkg)?.action;
  };
  const isAdapterType = (value: Value): boolean =>
    value.kind === 'import' && value.module === HELPER && value.name === 'Zod3';
  for (const type of schemaTypesIn(analysis, edit.file)) {
    if (isOfMini(flow, flow.valuesOfType(type))) edit.wrap(type, `${edit.helper('Zod4', 'type')}<`, '>');
    const isAdapted = type.type === 'TSTypeReference' && flow.meaningOf(type.typeName).some(isAdapterType);
    const inner = isAdapted ? type.typeParameters?.params[0] : undefined;
    if (inner && actionOn(inner) === 'upgrade') keepOnly(edit, type, inner);
    else if (!isAdapted && actionOn(type) === 'keep') edit.wrap(type, `${edit.helper('Zod3', 'type')}<`, '>');
  }
}
