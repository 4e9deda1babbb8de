// A class or interface that is a `Tool` and has its own type for `inputSchema`, whose `properties` must now be JSON.
import type { Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { observe, type Observation } from '../../rules/observation';
import { annotationOf, keyOf, parentOf, type Node } from '../../source/ast';
import type { SourceFile } from '../../source/source-file';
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
    ...file
      .find('ClassDeclaration', 'ClassExpression')
      .map(node => ({ bases: node.implements, members: node.body.body })),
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

function allowsMoreThanJson(flow: Flow, member: Node): boolean {
  return typesOfAnnotation(flow, resultAnnotationOf(member))
    .flatMap(schema => (schema.kind === 'members' ? schema.members : []))
    .flatMap(field => (keyOf(field) === 'properties' && annotationOf(field)) || [])
    .flatMap(type => typesOfAnnotation(flow, valueTypeOf(type) ?? type))
    .some(type => fitAsJson(flow, type) !== 'fits');
}

/** The compiler reports a class at the member, and an interface at its name. */
function placeOfError(member: Node): Node {
  const body = parentOf(member);
  return body?.type === 'TSInterfaceBody' ? parentOf(body)! : member;
}

/** Not rewritten: only `any` would fit both the SDK and the code that writes or reads the properties. */
export function unfitSchemaTypes({ files, flow }: Analysis): Observation[] {
  return files
    .filter(file => file.isTypeScript && file.text.includes('inputSchema'))
    .flatMap(file => schemaMembersIn(flow, file))
    .filter(member => allowsMoreThanJson(flow, member))
    .map(member => observe(REGISTRATION, placeOfError(member), OBSTACLE, 'properties'));
}
