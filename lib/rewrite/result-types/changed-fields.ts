// Fields of the SDK's own types that v2 has narrowed or widened.
import type { Flow } from '../../analysis/flow/flow';
import { typesOfAnnotation } from '../../analysis/typing/annotations';
import { typesOf } from '../../analysis/typing/expressions';
import { holesIn } from '../../analysis/typing/json-schemas';
import type { StaticType } from '../../analysis/typing/static-type';
import { isFrozen } from '../../analysis/typing/tool-tables';
import { ancestorsOf, annotationOf, keyOf, memberOn, parentOf } from '../../source/ast';
import { propertyNamed, type Node } from '../../source/ast';
import { printString } from '../../source/print';
import { textOf, type SourceFile } from '../../source/source-file';
import type { Cast } from './cast';

const isNamed = (type: StaticType, names: RegExp): boolean =>
  type.kind === 'list'
    ? type.elements().some(element => isNamed(element, names))
    : type.kind === 'trusted' && names.test(type.name ?? '');

/** `structuredContent` was a record and is now `unknown`. */
export function castsOfStructuredContent(flow: Flow, file: SourceFile): Cast[] {
  return file.members.flatMap((node): Cast[] => {
    const read = keyOf(node) === 'structuredContent' ? memberOn(node) : undefined;
    const isBare = read && (parentOf(node) === read || parentOf(node)?.type === 'TSNonNullExpression');
    if (!isBare || !typesOf(flow, node.object).some(type => isNamed(type, /^CallToolResult$/))) return [];
    return [{ node, type: () => `Record<string, unknown>${read.optional ? ' | undefined' : ''}` }];
  });
}

/** The `properties` of a schema in a `Tool` took any objects, and now take only JSON. */
export function castsOfToolSchemas(flow: Flow, file: SourceFile): Cast[] {
  if (!file.text.includes('inputSchema')) return [];
  return file.find('ObjectProperty').flatMap((property): Cast[] => {
    const properties = keyOf(property) === 'inputSchema' ? propertyNamed(property.value, 'properties') : undefined;
    if (!properties || !isDeclaredAsTool(flow, property)) return [];
    const holes = holesIn(properties.value);
    const throughUnknown = holes.some(hole => isFrozen(flow, hole));
    if (!throughUnknown && !holes.some(hole => isNotJson(flow, hole))) return [];
    const key = printString('inputSchema', file.style);
    return [{ node: property.value, type: sdk => `${sdk('Tool')}[${key}]`, throughUnknown }];
  });
}

function isNotJson(flow: Flow, hole: Node): boolean {
  return typesOf(flow, hole.type === 'SpreadElement' ? hole.argument : hole).some(
    type => type.kind === 'loose' && type.node !== undefined && /\b(object|unknown)\b/.test(textOf(type.node)),
  );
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
