// Fields of the SDK's own types that v2 has narrowed or widened.
import type { Flow } from '../../mcp/flow/flow';
import { ancestorsOf, annotationOf, memberOn, parentOf, propertyNamed, type Node } from '../../source/ast';
import { printString } from '../../source/print';
import { textOf, type SourceFile } from '../../source/source-file';
import { typesOfAnnotation } from './annotations';
import type { Cast } from './cast';
import { contextOf } from './contexts';
import { fieldOf, typesOf } from './expressions';
import { gainsKeys, holdsFrozenArray, holesIn } from './json-schemas';
import type { StaticType } from './static-type';
import { resistsCast, type Fit } from './tool-tables';

function isNamed(type: StaticType, names: RegExp): boolean {
  const options = type.kind === 'list' ? type.elements() : [type];
  return options.some(option => option.kind === 'trusted' && names.test(option.name ?? ''));
}

/** `structuredContent` was a record and is now `unknown`. */
export function castsOfStructuredContent(flow: Flow, file: SourceFile): Cast[] {
  return file.membersNamed('structuredContent').flatMap((node): Cast[] => {
    const read = memberOn(node);
    const isBare = read && (parentOf(node) === read || parentOf(node)?.type === 'TSNonNullExpression');
    if (!isBare || !typesOf(flow, node.object).some(type => isNamed(type, /^CallToolResult$/))) return [];
    return [{ node, type: () => `Record<string, unknown>${read.optional ? ' | undefined' : ''}` }];
  });
}

/** The `properties` of a schema in a `Tool` took any objects, and now take only JSON. */
export function castsOfToolSchemas(flow: Flow, file: SourceFile): Cast[] {
  return file.fieldsNamed('inputSchema').flatMap((property): Cast[] => {
    if (property.value.type === 'TSAsExpression' || !isDeclaredAsTool(flow, property)) return [];
    const fits = propertyTypesOf(flow, property.value).map(type => fitAsJson(flow, type));
    const holes = holesIn(propertyNamed(property.value, 'properties')?.value ?? null);
    if (holes.some(hole => resistsCast(flow, hole))) fits.push('unrelated');
    if (holes.some(hole => mayBeUndefined(flow, hole))) fits.push('loose');
    if (fits.every(fit => fit === 'fits')) return [];
    const key = printString('inputSchema', file.style);
    return [
      { node: property.value, type: sdk => `${sdk('Tool')}[${key}]`, throughUnknown: fits.includes('unrelated') },
    ];
  });
}

/** The types of what a schema's `properties` take from elsewhere. What is written out in place is JSON. */
function propertyTypesOf(flow: Flow, schema: Node): StaticType[] {
  if (schema.type !== 'ObjectExpression')
    return typesOf(flow, schema).flatMap(type => fieldOf(flow, type, 'properties'));
  return holesIn(propertyNamed(schema, 'properties')?.value ?? null).flatMap(hole =>
    hole.type === 'SpreadElement'
      ? typesOf(flow, hole.argument).filter(({ kind }) => kind !== 'list')
      : typesOf(flow, hole),
  );
}

const mayBeUndefined = (flow: Flow, hole: Node): boolean =>
  hole.type.startsWith('Optional') ||
  (hole.type === 'MemberExpression' && flow.globalName(hole.object) === 'process.env');

/** An interface lacks the index signature that a JSON object has. */
const isNoJsonMember = (member: Node): boolean =>
  parentOf(member)?.type === 'TSInterfaceBody' || /:\s*(object|unknown|readonly)\b|unknown>/.test(textOf(member));

export function fitAsJson(flow: Flow, type: StaticType): Fit {
  if (type.kind === 'list') return type.isReadonly ? 'unrelated' : 'fits';
  if (type.kind === 'members') return type.members.some(isNoJsonMember) ? 'unrelated' : 'fits';
  if (type.kind === 'loose') return type.node && /\b(object|unknown)\b/.test(textOf(type.node)) ? 'loose' : 'fits';
  if (type.kind !== 'literal' || contextOf(type.node) === 'declared') return 'fits';
  const isReadonly = holdsFrozenArray(type.node) || holesIn(type.node).some(hole => resistsCast(flow, hole));
  return isReadonly || gainsKeys(type.node, 'every') ? 'unrelated' : 'fits';
}

function isDeclaredAsTool(flow: Flow, node: Node): boolean {
  for (const ancestor of ancestorsOf(node)) {
    if (ancestor.type === 'TSAsExpression') return false;
    const declared = ancestor.type === 'VariableDeclarator' ? ancestor.id : ancestor;
    const type = ancestor.type === 'TSSatisfiesExpression' ? ancestor.typeAnnotation : annotationOf(declared);
    if (type) return typesOfAnnotation(flow, type).some(option => isNamed(option, /^(Tool|ListToolsResult)$/));
    if (ancestor.type === 'VariableDeclarator') break;
  }
  return false;
}
