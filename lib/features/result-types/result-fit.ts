// v1 let a low-level handler return any object. v2 holds it to the result type of its method.
import type { Flow } from '../../mcp/flow/flow';
import { isThirdParty } from '../../mcp/flow/model';
import { keyOf, literalText, parentOf, propertyNamed, type Node } from '../../source/ast';
import { bindingOf, initializerOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';
import { contextOf } from './contexts';
import { fieldOf } from './expressions';
import type { StaticType } from './static-type';

/** The part of a result type that inferred types tend to miss. An array of strings is a union of those literals. */
type Shape = string[] | { each: Shape } | ObjectShape;

interface ObjectShape {
  required: Record<string, Shape>;
  optional?: Record<string, Shape>;
  /** Keys that a project's own type must not make optional. */
  needs?: string[];
}

const ROLE = ['user', 'assistant'];
const ANNOTATED = { annotations: { required: {}, optional: { audience: { each: ROLE } } } };
const CONTENT: Shape = {
  required: { type: ['text', 'image', 'audio', 'resource', 'resource_link', 'tool_use', 'tool_result'] },
  optional: { ...ANNOTATED, resource: { required: {}, needs: ['uri'] } },
};
const listed = (...needs: string[]): Shape => ({ each: { required: {}, optional: ANNOTATED, needs } });
const NEEDS_OF_CONTENT = new Map([
  ['image', ['data', 'mimeType']],
  ['audio', ['data', 'mimeType']],
  ['resource', ['resource']],
  ['resource_link', ['uri', 'name']],
]);

/** `tools/list` is not here: tool-tables.ts judges it. */
export const SHAPE_OF_METHOD = new Map<string, Shape>([
  ['tools/call', { required: { content: { each: CONTENT } } }],
  ['prompts/get', { required: { messages: { each: { required: { role: ROLE, content: CONTENT } } } } }],
  ['prompts/list', { required: { prompts: listed('name') } }],
  ['resources/list', { required: { resources: listed('uri', 'name') } }],
  ['resources/templates/list', { required: { resourceTemplates: listed('uriTemplate', 'name') } }],
  ['resources/read', { required: { contents: listed('uri') } }],
  ['completion/complete', { required: { completion: { required: {} } } }],
  ['roots/list', { required: { roots: listed('uri') } }],
  ['sampling/createMessage', { required: { role: ROLE }, optional: { content: CONTENT } }],
  [
    'elicitation/create',
    { required: { action: ['accept', 'decline', 'cancel'] }, optional: { content: { required: {} } } },
  ],
]);

/** `widened` is mended by `as const` on its literal, `loose` by a cast, and `unrelated` only by one through `unknown`. */
export type Misfit = { kind: 'widened'; node: Node } | { kind: 'loose' | 'unrelated' };

const LOOSE: Misfit = { kind: 'loose' };
const UNRELATED: Misfit = { kind: 'unrelated' };
/** Strings that a result cannot do without. */
const NEEDED_TEXT = ['text', 'uri', 'name'];
const MAY_BE_ABSENT = /^[^:]*\?\s*:|^[^{]*\b(null|undefined)\b/;

export function misfitsOf(flow: Flow, type: StaticType, shape: Shape): Misfit[] {
  if (type.kind === 'trusted' || type.kind === 'unseen') return [];
  if (type.kind === 'loose') return [LOOSE];
  if (Array.isArray(shape)) return type.kind === 'text' ? misfitsOfText(type.node, shape) : [];
  if ('each' in shape) {
    if (type.kind !== 'list') return [UNRELATED];
    return type.isReadonly ? [UNRELATED] : type.elements().flatMap(element => misfitsOf(flow, element, shape.each));
  }
  if (type.kind === 'list' || type.kind === 'text') return [];

  const inFields = Object.entries({ ...shape.required, ...shape.optional }).flatMap(([key, inner]) => {
    const field = fieldOf(flow, type, key);
    const isMissing = field.length === 0 && key in shape.required;
    return isMissing ? [UNRELATED] : field.flatMap(option => misfitsOf(flow, option, inner));
  });
  return mayLackText(flow, type, shape) ? [LOOSE, ...inFields] : inFields;
}

function misfitsOfText(node: Node, allowed: string[]): Misfit[] {
  const context = contextOf(node);
  if (context === 'declared') return [];
  if (!allowed.includes(literalText(node) ?? '')) return [UNRELATED];
  return context === 'widened' ? [{ kind: 'widened', node }] : [];
}

function mayLackText(flow: Flow, type: StaticType, { needs = [] }: ObjectShape): boolean {
  if (type.kind === 'members') {
    const tag = type.members.find(member => keyOf(member) === 'type');
    const tags = (tag && textOf(tag).match(/\w+/g)) ?? [];
    const keys = ['text', ...needs, ...tags.flatMap(each => NEEDS_OF_CONTENT.get(each) ?? [])];
    return type.members.some(member => keys.includes(keyOf(member) ?? '') && MAY_BE_ABSENT.test(textOf(member)));
  }
  if (type.kind !== 'literal' || contextOf(type.node) === 'declared') return false;
  return NEEDED_TEXT.flatMap(key => propertyNamed(type.node, key) ?? []).some(({ value }) => mayBeNullish(flow, value));
}

/** Only the compiler knows whether a field of a library's type is nullable, so it is taken to be. */
function mayBeNullish(flow: Flow, value: Node): boolean {
  const node = (value.type === 'Identifier' && initializerOf(value)) || value;
  if (node.type.startsWith('Optional')) return true;
  const identifier = node.type === 'Identifier' ? bindingOf(node)?.identifier : undefined;
  const isField = node.type === 'MemberExpression' || (identifier && parentOf(identifier)?.type === 'ObjectProperty');
  return (
    Boolean(isField) && flow.knownValuesOf(node).some(each => each.kind === 'foreign' && isThirdParty(each.module))
  );
}
