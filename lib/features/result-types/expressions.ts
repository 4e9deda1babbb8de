// The static types of expressions. Syntax is followed first, since it stops at annotations and the flow does not.
import { isDeclared, type Holder, type Value } from '../../flow/values';
import type { Flow } from '../../mcp/flow/flow';
import {
  annotationOf,
  calledMember,
  isCall,
  isClass,
  isFunction,
  isWrapper,
  keyOf,
  methodName,
  literalText,
  parentOf,
  returnedBy,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { typesOfAnnotation } from './annotations';
import { contextOf, isConstAssertion } from './contexts';
import { UNSEEN, type StaticType } from './static-type';

/** `seen` holds the functions and variables that have been entered, so that each is read once. */
export function typesOf(flow: Flow, node: Node, seen = new Set<Node>()): StaticType[] {
  const read = (inner: Node): StaticType[] => typesOf(flow, inner, seen);
  if ((node.type === 'TSAsExpression' || node.type === 'TSTypeAssertion') && !isConstAssertion(node)) {
    return typesOfAnnotation(flow, node.typeAnnotation);
  }
  if (isWrapper(node)) return read(node.expression);
  if (node.type === 'AwaitExpression') return read(node.argument);
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(read);
  if (node.type === 'LogicalExpression') {
    return (node.operator === '&&' ? [node.right] : [node.left, node.right]).flatMap(read);
  }
  const known = isCall(node) ? typesOfCall(flow, node, seen) : typesOfVariable(flow, node, seen);
  if (known && !known.includes(UNSEEN)) return known;
  const values = flow.knownValuesOf(node);
  return values.length > 0 ? values.flatMap(value => typesOfValue(flow, value)) : [UNSEEN];
}

function typesOfVariable(flow: Flow, node: Node, seen: Set<Node>): StaticType[] | undefined {
  const binding = declarationBehind(flow, node);
  if (!binding) return undefined;
  const { declaration, identifier, writes } = binding;
  if (annotationOf(identifier)) return typesOfAnnotation(flow, annotationOf(identifier));
  if (declaration.type !== 'VariableDeclarator' || declaration.id !== identifier) return undefined;
  if (seen.has(declaration)) return [];
  const assigned = writes.flatMap(write => (write.type === 'AssignmentExpression' ? [write.right] : []));
  const sources = declaration.init ? [declaration.init, ...assigned] : assigned;
  seen.add(declaration);
  return sources.length > 0 ? sources.flatMap(source => typesOf(flow, source, seen)) : undefined;
}

/** The binding of a name, or for an import that of the variable which the other file exports. */
export function declarationBehind(flow: Flow, node: Node): Binding | undefined {
  const binding = bindingOf(node);
  if (binding?.kind !== 'module') return binding;
  const keepers = flow.keepersOf(node, () => true);
  return keepers.find((keeper): keeper is Binding => 'identifier' in keeper && keeper.kind !== 'module');
}

function signaturesOf(value: Value): Node[] {
  if (value.kind === 'signature') return [value.node];
  const type = value.kind === 'object' ? value.node : undefined;
  const members = type?.type === 'TSInterfaceBody' ? type.body : type?.type === 'TSTypeLiteral' ? type.members : [];
  return members.filter(member => member.type === 'TSCallSignatureDeclaration');
}

/** What a call is checked against: a signature where there is one, or else the functions themselves. */
export function declarationsCalledBy(flow: Flow, call: Call): Node[] {
  const signatures = flow.knownValuesOf(call.callee).flatMap(signaturesOf);
  const abstract = flow
    .knownValuesOf(calledMember(call)?.object)
    .flatMap(value => (value.kind === 'instance' && isClass(value.node) ? value.node.body.body : []))
    .filter(member => member.type === 'TSDeclareMethod' && keyOf(member) === methodName(call));
  const declared = [...signatures, ...abstract];
  return declared.length > 0 ? declared : flow.functionsOf(call.callee);
}

export function resultAnnotationOf(declaration: Node): Node | undefined {
  if (declaration.type !== 'TSDeclareMethod') return annotationOf(declaration);
  return declaration.returnType?.type === 'TSTypeAnnotation' ? declaration.returnType.typeAnnotation : undefined;
}

function typesOfCall(flow: Flow, call: Call, seen: Set<Node>): StaticType[] | undefined {
  if (flow.globalName(call.callee) === 'JSON.parse') return [{ kind: 'trusted' }];
  if (flow.is(calledMember(call)?.object, 'client')) return [{ kind: 'trusted' }];
  const declarations = declarationsCalledBy(flow, call);
  if (declarations.length === 0) return undefined;
  return declarations.flatMap(declaration => {
    const annotation = resultAnnotationOf(declaration);
    if (annotation || !isFunction(declaration)) return typesOfAnnotation(flow, annotation);
    if (seen.has(declaration)) return [];
    seen.add(declaration);
    return returnedBy(declaration).flatMap(value => typesOf(flow, value, seen));
  });
}

function typesOfValue(flow: Flow, value: Value): StaticType[] {
  if (value.kind === 'nothing') return [];
  if (value.kind === 'text') {
    return [
      value.node && literalText(value.node) !== undefined ? { kind: 'text', node: value.node } : { kind: 'loose' },
    ];
  }
  if (value.kind !== 'object' && value.kind !== 'list') return [UNSEEN];
  const { node } = value;
  if (isDeclared(value)) return typesOfAnnotation(flow, node.type === 'TSInterfaceBody' ? parentOf(node) : node);
  if (value.kind === 'object') return [node.type === 'ObjectExpression' ? { kind: 'literal', node } : UNSEEN];

  const isReadonly = node.type === 'ArrayExpression' && contextOf(node) === 'frozen';
  return [{ kind: 'list', node, isReadonly, elements: (seen = new Set()) => elementsOf(flow, value, seen) }];
}

function elementsOf(flow: Flow, list: Holder, seen: Set<Node>): StaticType[] {
  const { node } = list;
  if (seen.has(node)) return [];
  seen.add(node);
  if (node.type !== 'ArrayExpression' || node.elements.length === 0) {
    const stored = flow.propertyOf([list], undefined).flatMap(element => typesOfValue(flow, element));
    return stored.length > 0 || node.type === 'ArrayExpression' ? stored : [UNSEEN];
  }
  return node.elements.flatMap(element => {
    if (element?.type !== 'SpreadElement') return element ? typesOf(flow, element) : [];
    return typesOf(flow, element.argument).flatMap(spread =>
      spread.kind === 'list' ? spread.elements(seen) : [spread],
    );
  });
}

/** The types of a property. Empty if the object does not have it. */
export function fieldOf(flow: Flow, object: StaticType, key: string, seen: Node[] = []): StaticType[] {
  if (object.kind === 'members') {
    const member = object.members.find(candidate => keyOf(candidate) === key);
    if (member) return typesOfAnnotation(flow, annotationOf(member));
    const inherited = object.bases.flatMap(base => fieldOf(flow, base, key));
    const trusted = inherited.filter(({ kind }) => kind === 'trusted');
    return trusted.length > 0 ? trusted : inherited;
  }
  if (object.kind !== 'literal') return object.kind === 'trusted' ? [{ kind: 'trusted' }] : [object];
  if (seen.includes(object.node)) return [];

  const { properties } = object.node;
  const own = properties.findLast(property => keyOf(property) === key);
  if (own) return own.type === 'ObjectProperty' ? typesOf(flow, own.value) : [UNSEEN];
  return properties
    .flatMap(property => (property.type === 'SpreadElement' ? typesOf(flow, property.argument) : []))
    .flatMap(base => fieldOf(flow, base, key, [...seen, object.node]));
}
