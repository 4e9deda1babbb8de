// Tells a bare shape from a schema, and a plain object schema from one that says more than its shape.
import { flatMap, words } from '../../collections';
import { declaresKey } from '../../flow/graph';
import { NOTHING, isDeclared, type Value } from '../../flow/values';
import type { Flow } from '../../mcp/flow/flow';
import { isZod } from '../../mcp/flow/values';
import { isField } from '../../mcp/flow/zod-model';
import { isZodSpecifier } from '../../sdk/specifier';
import { calledMember, isCall, methodName, unwrap, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { branchesOf } from './config-places';

const KEEPS_PLAIN = words('extend pick omit partial required strip');

/** The schemas in these shapes. A shape that zod gave out stands for its own fields. */
export function fieldsOf(flow: Flow, shapes: Value[]): Value[] {
  if (!shapes.some(({ kind }) => kind === 'object')) return shapes;
  return flatMap(shapes, value => (value.kind === 'object' ? flow.propertyOf([value], undefined) : [value]));
}

/** Whether each of the values is a shape, and one at least holds a zod schema. */
export function areShapes(flow: Flow, values: Value[]): boolean {
  const present = values.filter(value => value !== NOTHING);
  return (
    present.every(value => mayBeShape(flow, value)) &&
    fieldsOf(flow, present).some(field => isZod(field, 'schema', 'shape'))
  );
}

function mayBeShape(flow: Flow, value: Value): boolean {
  if (value.kind !== 'object') return isZod(value, 'shape');
  const isData = ({ kind }: Value): boolean => ['text', 'object', 'list', 'function'].includes(kind);
  return !declaresKey(value, '~standard') && !fieldsOf(flow, [value]).some(isData);
}

/** Whether the expression is a shape whenever it is set. */
export function isShape(flow: Flow, node: Node): boolean {
  const values = flow.knownValuesOf(node);
  const isWrittenOut = definitionOf(node).type === 'ObjectExpression';
  if (isWrittenOut) return values.every(value => isDeclared(value) || mayBeShape(flow, value));
  return branchesOf(node).every(branch => flow.knownValuesOf(branch).length > 0) && areShapes(flow, values);
}

/** Whether `z.object(schema.shape)` would be this schema again: not strict, loose, refined or described. */
export function isPlainObject(flow: Flow, node: Node | undefined, seen = new Set<Node>()): boolean {
  const values = flow.knownValuesOf(node);
  const isPlain = (value: Value): boolean => {
    if (!isZod(value, 'schema') || isField(value) || !isCall(value.home)) return false;
    const { home } = value;
    if (seen.has(home)) return true;
    seen.add(home);
    if (flow.importOf(unwrap(home.callee))?.name === 'object') return home.arguments.length === 1;
    const method = methodName(home) ?? '';
    const keepsPlain = method === 'merge' ? isPlainObject(flow, home.arguments[0], seen) : KEEPS_PLAIN.has(method);
    return keepsPlain && isPlainObject(flow, calledMember(home)?.object, seen);
  };
  return values.length > 0 && values.every(isPlain);
}

export const isMini = (value: Value): boolean =>
  (value.kind === 'zod' || value.kind === 'import') && isZodSpecifier(value.module) && value.module.includes('mini');

/** Full zod cannot list these, even as fields of its own object. */
export const isOfMini = (flow: Flow, values: Value[]): boolean => fieldsOf(flow, values).some(isMini);

/** Whether only a type tells of the value. */
export const isFromType = (value: Value): boolean =>
  isDeclared(value) || (value.kind === 'zod' && value.home.type.startsWith('TS'));
