// The places that depend on the keys of an object, and the places where a type meets the values that it describes.
import type { Value } from '../../flow/values';
import type { Analysis } from '../../mcp/analysis';
import { callsTo } from '../../mcp/calls-to';
import type { Flow } from '../../mcp/flow/flow';
import { isCall, isFunction, keyOf, literalText, parentOf, returnedBy, type Node } from '../../source/ast';
import { fileOf, type SourceFile } from '../../source/source-file';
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

  for (const node of file.membersNamed(wanted))
    uses.push({ node, keys: [keyOf(node)!], subject: node.object, values: flow.knownValuesOf(node.object) });
  const isWanted = (property: Node): boolean => wanted.has(keyOf(property) ?? '');
  for (const node of file.find('ObjectPattern'))
    if (node.properties.some(isWanted)) add(node, node.properties.map(keyOf), ofValue(node));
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
    if (name.type !== 'Identifier' || name.name !== 'Pick') continue;
    const [type, keys] = node.typeParameters?.params ?? [];
    add(node, keyLiteralsOf(keys).map(literalText), ofType(type));
  }
  return uses;
}

function valuesUnderType(flow: Flow, typed: Node): Value[] {
  if (isFunction(typed)) return returnedBy(typed).flatMap(returned => flow.knownValuesOf(returned));
  return flow.knownValuesOf(typed.type === 'ClassProperty' ? typed.value : typed);
}

/** Only types that `isOfInterest` accepts are looked into. */
export function meetingsOf(analysis: Analysis, isOfInterest: (value: Value) => boolean): Meeting[] {
  const { flow } = analysis;
  const meetings: Meeting[] = [];
  const meet = (type: Node | undefined, subject: Node, valuesOf: (flow: Flow, subject: Node) => Value[]): void => {
    const declared = flow.valuesOfType(type);
    if (declared.some(isOfInterest)) meetings.push({ declared, values: [...declared, ...valuesOf(flow, subject)] });
  };
  for (const file of analysis.files.filter(({ isTypeScript }) => isTypeScript)) {
    for (const annotation of file.find('TSTypeAnnotation')) {
      const typed = parentOf(annotation)!;
      if (!annotation.typeAnnotation.type.endsWith('Keyword')) meet(writtenTypeOf(typed), typed, valuesUnderType);
    }
    for (const cast of file.find('TSAsExpression', 'TSTypeAssertion')) meet(cast.typeAnnotation, cast, valuesUnderType);
  }
  const declaredCalls = callsTo(analysis, ({ kind }) => kind === 'signature').filter(isCall);
  for (const call of declaredCalls.filter(each => fileOf(each).isTypeScript)) {
    for (const [position, argument] of call.arguments.entries())
      for (const type of declaredParameterTypes(flow, call, position))
        meet(type, argument, () => flow.knownValuesOf(argument));
  }
  return meetings;
}
