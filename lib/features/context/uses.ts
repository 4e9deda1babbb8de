// The places that depend on the keys of an object, and the places where a type meets the values that it describes.
import type { Value } from '../../flow/values';
import type { Flow } from '../../mcp/flow/flow';
import { isFunction, keyOf, literalText, parentOf, returnedBy, type Node } from '../../source/ast';
import type { SourceFile } from '../../source/source-file';
import { declaredParameterTypes, writtenTypeOf } from './origins';

export interface Use {
  /** `a.key`, `{ key } = a`, `'key' in a`, `A['key']`, `Pick<A, 'key'>` or `typeof a.key`. */
  node: Node;
  keys: string[];
  /** The expression or pattern whose keys are used. Absent in a type. */
  subject?: Node;
  values: Value[];
}

export interface Meeting {
  /** What the type stands for. */
  declared: Value[];
  values: Value[];
}

/** The literals in `'a'` or `'a' | 'b'`. */
export function keyLiteralsOf(type: Node | undefined): Node[] {
  if (type?.type === 'TSUnionType') return type.types.flatMap(keyLiteralsOf);
  return type?.type === 'TSLiteralType' ? [type.literal] : [];
}

export function usesIn(flow: Flow, file: SourceFile, wanted: ReadonlySet<string>): Use[] {
  const uses: Use[] = [];
  const add = (node: Node, all: (string | undefined)[], find: () => Pick<Use, 'subject' | 'values'>): void => {
    const keys = all.filter((key): key is string => key !== undefined && wanted.has(key));
    if (keys.length > 0) uses.push({ node, keys, ...find() });
  };
  const ofValue = (subject: Node) => () => ({ subject, values: flow.knownValuesOf(subject) });
  const ofType = (type?: Node) => () => ({ values: flow.valuesOfType(type) });

  for (const node of file.membersNamed(wanted)) add(node, [keyOf(node)], ofValue(node.object));
  for (const node of file.find('ObjectPattern')) add(node, node.properties.map(keyOf), ofValue(node));
  for (const node of file.find('BinaryExpression')) {
    if (node.operator === 'in') add(node, [literalText(node.left)], ofValue(node.right));
  }
  for (const node of file.find('TSQualifiedName')) {
    add(node, [node.right.name], () => ({ values: flow.meaningOf(node.left) }));
  }
  for (const node of file.find('TSIndexedAccessType')) {
    add(node, keyLiteralsOf(node.indexType).map(literalText), ofType(node.objectType));
  }
  for (const node of file.find('TSTypeReference', 'TSExpressionWithTypeArguments')) {
    const name = node.type === 'TSTypeReference' ? node.typeName : node.expression;
    const [type, keys] = node.typeParameters?.params ?? [];
    if (name.type === 'Identifier' && name.name === 'Pick')
      add(node, keyLiteralsOf(keys).map(literalText), ofType(type));
  }
  return uses;
}

function valuesUnderType(flow: Flow, typed: Node): Value[] {
  if (isFunction(typed)) return returnedBy(typed).flatMap(returned => flow.knownValuesOf(returned));
  return flow.knownValuesOf(typed.type === 'ClassProperty' ? typed.value : typed);
}

/** Only types that `isOfInterest` accepts are looked into. */
export function meetingsIn(flow: Flow, file: SourceFile, isOfInterest: (value: Value) => boolean): Meeting[] {
  if (!file.isTypeScript) return [];
  const meet = (type: Node | undefined, find: () => Value[]): Meeting[] => {
    const declared = flow.valuesOfType(type);
    return declared.some(isOfInterest) ? [{ declared, values: [...declared, ...find()] }] : [];
  };
  const typed = [
    ...file.find('TSTypeAnnotation').flatMap(annotation => parentOf(annotation) ?? []),
    ...file.find('TSAsExpression', 'TSTypeAssertion'),
  ];
  const declaredCalls = file.calls.filter(({ callee }) => flow.knownOfKind(callee, 'signature').length > 0);
  const passed = declaredCalls.flatMap(call =>
    call.arguments.flatMap((argument, position) =>
      declaredParameterTypes(flow, call, position).flatMap(type => meet(type, () => flow.knownValuesOf(argument))),
    ),
  );
  return [...typed.flatMap(node => meet(writtenTypeOf(node), () => valuesUnderType(flow, node))), ...passed];
}
