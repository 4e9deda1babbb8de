// A class or interface that is a `Tool` and has its own type for `inputSchema`, whose `properties` must now be JSON.
import { fact, factByFile, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { observe, type Observation } from '../../rules/observation';
import { annotationOf, keyOf, parentOf, type Node } from '../../source/ast';
import type { SourceFile } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { REGISTRATION } from '../registration';
import { typesOfAnnotation } from './annotations';
import { fitAsJson } from './changed-fields';
import { resultAnnotationOf } from './expressions';
import type { StaticType } from './static-type';

const OBSTACLE = "v2's Tool takes only JSON values as the properties of inputSchema, and this type allows more.";

const isTool = (type: StaticType): boolean =>
  type.kind === 'members' ? type.bases.some(isTool) : type.kind === 'trusted' && type.name === 'Tool';

function schemaMembersIn(flow: Flow, file: SourceFile): Node[] {
  const owners = [
    ...file.find('ClassDeclaration').map(node => ({ bases: node.implements, members: node.body.body })),
    ...file.find('ClassExpression').map(node => ({ bases: node.implements, members: node.body.body })),
    ...file.find('TSInterfaceDeclaration').map(node => ({ bases: node.extends, members: node.body.body })),
  ];
  return owners.flatMap(({ bases, members }) => {
    const own = members.filter(member => keyOf(member) === 'inputSchema');
    return own.length > 0 && bases?.some(base => typesOfAnnotation(flow, base).some(isTool)) ? own : [];
  });
}

/** The type of the values of a `Record` or an index signature. */
function valueTypeOf(type: Node): Node | undefined {
  if (type.type === 'TSTypeReference' && type.typeName.type === 'Identifier' && type.typeName.name === 'Record')
    return type.typeParameters?.params[1];
  const index = type.type === 'TSTypeLiteral' && type.members.find(member => member.type === 'TSIndexSignature');
  return index ? annotationOf(index) : undefined;
}

/** For each such member, the part of its type that is wider than JSON. */
const misfits = fact(({ files, flow }) =>
  files
    .filter(file => file.isTypeScript && file.text.includes('inputSchema'))
    .flatMap(file => schemaMembersIn(flow, file))
    .flatMap(member =>
      typesOfAnnotation(flow, resultAnnotationOf(member))
        .flatMap(schema => (schema.kind === 'members' ? schema.members : []))
        .flatMap(field => (keyOf(field) === 'properties' && annotationOf(field)) || [])
        .map(type => ({ member, node: valueTypeOf(type) ?? type, isWhole: !valueTypeOf(type) }))
        .filter(({ node }) => typesOfAnnotation(flow, node).some(type => fitAsJson(flow, type) !== 'fits')),
    ),
);

const misfitsIn = factByFile(misfits, ({ node }) => node);

/** Where the type says nothing about the values, `any` fits both the SDK and the code that writes or reads them. */
export function openSchemaTypes(edit: FileEdit, analysis: Analysis): void {
  const distinct = new Map(misfitsIn(analysis, edit.file).map(({ node, isWhole }) => [node, isWhole]));
  for (const [node, isWhole] of distinct) {
    if (/^TS(Object|Unknown)Keyword$/.test(node.type)) edit.replace(node, isWhole ? 'Record<string, any>' : 'any');
  }
}

/** The compiler reports a class at the member, and an interface at its name. */
function placeOfError(member: Node): Node {
  const body = parentOf(member);
  return body?.type === 'TSInterfaceBody' ? parentOf(body)! : member;
}

export function unfitSchemaTypes(analysis: Analysis): Observation[] {
  return misfits(analysis).map(({ member }) => observe(REGISTRATION, placeOfError(member), OBSTACLE, 'properties'));
}
