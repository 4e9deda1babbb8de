// v1's types took shapes, and it had names of its own for zod's types. v2 has neither.
import type { Value } from '../../flow/values';
import type { Analysis } from '../../mcp/analysis';
import { isZod } from '../../mcp/flow/values';
import { observe, type Observation } from '../../rules/observation';
import { parseSpecifier } from '../../sdk/specifier';
import type { Node } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import { REGISTRATION } from '../registration';
import { majorsOf } from './majors';
import { schemaTypesIn } from './schema-types';
import { areShapes, isOfMini } from './shapes';
import { zodName } from './zod-name';

const ZOD_TYPE_OF = new Map([
  ['ZodRawShapeCompat', 'ZodRawShape'],
  ['AnySchema', 'ZodType'],
  ['AnyObjectSchema', 'ZodType'],
  ['SchemaInput', 'input'],
  ['SchemaOutput', 'output'],
  ['ShapeOutput', 'output'],
]);

export function rewriteShapeTypes(edit: FileEdit, analysis: Analysis): void {
  const { flow } = analysis;
  for (const { typeName, typeParameters } of edit.file.find('TSTypeReference')) {
    const name = flow.meaningOf(typeName).map(compatNameOf)[0] ?? '';
    if (!ZOD_TYPE_OF.has(name)) continue;
    const z = zodName(edit, analysis, typeName, { kind: 'type' }) ?? edit.imported('zod', 'z', 'type');
    edit.replace(typeName, `${z}.${ZOD_TYPE_OF.get(name)}`);
    const shape = name === 'ShapeOutput' && typeParameters?.params[0];
    if (shape) edit.wrap(shape, `${z}.ZodObject<`, '>');
  }
  for (const type of schemaTypesIn(analysis, edit.file)) {
    const values = flow.valuesOfType(type);
    if ((!areShapes(flow, values) && !isWrittenAsShape(type)) || isOfMini(flow, values)) continue;
    const z = zodName(edit, analysis, type, { major: majorsOf(analysis, values, type)[0], kind: 'type' });
    if (z) edit.wrap(type, `${z}.ZodObject<`, '>');
  }
}

/** v2's callback types take only a schema, and no one type argument can say which schema a shape has become. */
export function mixedCallbackTypes(analysis: Analysis): Observation[] {
  const { files, flow } = analysis;
  const obstacle = 'This type may be a bare shape or a schema, and v2 takes only a schema here.';
  return files
    .flatMap(file => schemaTypesIn(analysis, file))
    .filter(type => {
      const values = flow.valuesOfType(type);
      return values.some(value => isZod(value, 'schema')) && values.some(value => areShapes(flow, [value]));
    })
    .map(type => observe(REGISTRATION, type, obstacle, 'shape'));
}

/** No one writes out a schema's type member by member, so the fields need not be understood. */
const isWrittenAsShape = (type: Node): boolean => type.type === 'TSTypeLiteral' || type.type === 'TSMappedType';

function compatNameOf(value: Value): string | undefined {
  return value.kind === 'import' && parseSpecifier(value.module)?.module === 'server/zod-compat'
    ? value.name
    : undefined;
}
