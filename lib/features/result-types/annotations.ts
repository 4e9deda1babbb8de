// The static types that an annotation spells out.
import { words } from '../../collections';
import type { Flow } from '../../mcp/flow/flow';
import { sdkNameOf } from '../../mcp/flow/sdk-model';
import { literalText, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { sdkNamesOf, typeOfField } from './closed-types';
import { UNSEEN, type StaticType } from './static-type';

const TRANSPARENT = words('Promise PromiseLike Awaited Readonly NonNullable Required');

export function typesOfAnnotation(flow: Flow, type: Node | undefined | null, seen: Node[] = []): StaticType[] {
  if (!type || seen.includes(type)) return [UNSEEN];
  const read = (inner: Node | undefined | null): StaticType[] => typesOfAnnotation(flow, inner, [...seen, type]);
  switch (type.type) {
    case 'TSAnyKeyword':
    case 'TSLiteralType':
      return [{ kind: 'trusted' }];
    case 'TSNeverKeyword':
    case 'TSUndefinedKeyword':
    case 'TSNullKeyword':
      return [];
    case 'TSStringKeyword':
    case 'TSUnknownKeyword':
    case 'TSObjectKeyword':
      return [{ kind: 'loose', node: type }];
    case 'TSUnionType':
      return type.types.flatMap(read);
    case 'TSIntersectionType':
      return [{ kind: 'members', members: [], bases: type.types.flatMap(read) }];
    case 'TSParenthesizedType':
    case 'TSTypeAliasDeclaration':
      return read(type.typeAnnotation);
    case 'TSTypeOperator':
      return read(type.typeAnnotation).map(list => (list.kind === 'list' ? { ...list, isReadonly: true } : UNSEEN));
    case 'TSArrayType':
      return [{ kind: 'list', isReadonly: false, elements: () => read(type.elementType) }];
    case 'TSTupleType':
      return [{ kind: 'list', isReadonly: false, elements: () => type.elementTypes.flatMap(read) }];
    case 'TSTypeLiteral':
      return [{ kind: 'members', members: type.members, bases: [] }];
    case 'TSInterfaceDeclaration':
      return [{ kind: 'members', members: type.body.body, bases: (type.extends ?? []).flatMap(read) }];
    case 'TSIndexedAccessType': {
      const owners = read(type.objectType);
      const [owner] = sdkNamesOf(owners);
      const key = type.indexType.type === 'TSLiteralType' ? literalText(type.indexType.literal) : undefined;
      const name = type.indexType.type === 'TSNumberKeyword' ? owner : typeOfField(owner, key);
      return [owners.every(({ kind }) => kind === 'trusted') ? { kind: 'trusted', name } : UNSEEN];
    }
    case 'TSTypeReference':
      return typesOfName(flow, type, type.typeName, type.typeParameters?.params ?? [], read);
    case 'TSExpressionWithTypeArguments':
      return typesOfName(flow, type, type.expression, type.typeParameters?.params ?? [], read);
    default:
      return [UNSEEN];
  }
}

function typesOfName(
  flow: Flow,
  type: Node,
  name: Node,
  [argument]: Node[],
  read: (type: Node | undefined) => StaticType[],
): StaticType[] {
  const builtin = name.type === 'Identifier' && !bindingOf(name) ? name.name : '';
  if (TRANSPARENT.has(builtin)) return read(argument);
  if (builtin === 'Record') return [{ kind: 'loose', node: type }];
  if (/^(Readonly)?Array$/.test(builtin)) {
    return [{ kind: 'list', isReadonly: builtin !== 'Array', elements: () => read(argument) }];
  }
  const [meaning] = flow.meaningOf(name);
  if (meaning?.kind === 'type') return read(meaning.node);
  const sdkName = meaning && sdkNameOf(meaning);
  return [sdkName ? { kind: 'trusted', name: sdkName } : UNSEEN];
}
