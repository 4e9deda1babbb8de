// Reads a schema back from the calls that built it, where there is only one way that it can have been built.
import { getOrCreate, words } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import { isZod } from '../../mcp/flow/values';
import { isField } from '../../mcp/flow/zod-model';
import { isMember, keyOf, type Node } from '../../source/ast';
import { constantOf } from './constants';
import { isFromType } from './shapes';
import { sourceOf } from './sources';
import { zod3Uses, type Use } from './uses';

type Fields = Map<string, Node>;

const KEEPS_FIELDS = words('describe strict strip passthrough catchall partial');

const usesByCall = fact(analysis => new Map(zod3Uses(analysis).map(use => [use.call as Node | undefined, use])));
const knownSteps = fact(() => new Map<Use, Use[] | undefined>());
const knownFields = fact(() => new Map<Use, Fields | undefined>());

/** The call of a zod function, then the calls of methods on its result. Nothing if they cannot be told. */
export function stepsOf(analysis: Analysis, node: Node | undefined): Use[] | undefined {
  const [value, other] = analysis.flow.knownValuesOf(node).filter(each => !isFromType(each));
  const last = value && !other && isZod(value, 'schema') && !isField(value) && usesByCall(analysis).get(value.home);
  if (!node || !last || analysis.flow.unknownsOf(node).length > 0) return undefined;
  if (last.kind === 'function') return [last];
  return getOrCreate(knownSteps(analysis), last, () => {
    // This ends a schema that is built from itself.
    knownSteps(analysis).set(last, undefined);
    const before = stepsOf(analysis, last.receiver);
    return before && [...before, last];
  });
}

/** The schema of each key of an object schema, as it was written. */
export function fieldsOfObject(analysis: Analysis, node: Node | undefined): Fields | undefined {
  const last = stepsOf(analysis, node)?.at(-1);
  if (!last) return undefined;
  return getOrCreate(knownFields(analysis), last, () => {
    knownFields(analysis).set(last, undefined);
    return fieldsAfter(analysis, last);
  });
}

function fieldsAfter(analysis: Analysis, { kind, name, call, receiver }: Use): Fields | undefined {
  const [argument] = call?.arguments ?? [];
  if (kind === 'function') return /^(strictO|o)bject$/.test(name) ? fieldsOfShape(analysis, argument) : undefined;
  const before = fieldsOfObject(analysis, receiver);
  if (!before || KEEPS_FIELDS.has(name)) return before;
  if (name === 'extend' || name === 'merge') {
    const added = name === 'merge' ? fieldsOfObject(analysis, argument) : fieldsOfShape(analysis, argument);
    return added && new Map([...before, ...added]);
  }
  const mask = constantOf(analysis, argument);
  if (!(mask instanceof Map) || (name !== 'pick' && name !== 'omit')) return undefined;
  return new Map([...before].filter(([key]) => Boolean(mask.get(key)) === (name === 'pick')));
}

function fieldsOfShape(analysis: Analysis, node: Node | undefined, seen: Node[] = []): Fields | undefined {
  const shape = node && sourceOf(analysis, node);
  if (isMember(shape) && keyOf(shape) === 'shape') return fieldsOfObject(analysis, shape.object);
  if (shape?.type !== 'ObjectExpression' || seen.includes(shape)) return undefined;
  const parts = shape.properties.map((property): Fields | undefined => {
    if (property.type === 'SpreadElement') return fieldsOfShape(analysis, property.argument, [...seen, shape]);
    const key = keyOf(property);
    return key !== undefined && property.type === 'ObjectProperty' ? new Map([[key, property.value]]) : undefined;
  });
  return parts.every(part => part !== undefined) ? new Map(parts.flatMap(part => [...part])) : undefined;
}
