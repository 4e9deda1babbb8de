// Literals with a key that the SDK's type does not have. They get a cast, so that what is sent stays the same.
import type * as t from '@babel/types';
import { isDeclared } from '../../flow/values';
import type { Flow } from '../../mcp/flow/flow';
import {
  annotationOf,
  calledMember,
  closest,
  enclosingFunction,
  isCall,
  isClass,
  isFunction,
  keyOf,
  literalText,
  methodName,
  parentOf,
  propertyNamed,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { SourceFile } from '../../source/source-file';
import { typesOfAnnotation } from './annotations';
import type { Cast } from './cast';
import { KEYS_OF_CAPABILITY, KEYS_OF_TYPE, MEMBERS_OF_UNION, sdkNamesOf, typeOfField } from './closed-types';
import { typesOf } from './expressions';
import type { StaticType } from './static-type';

const PARAMETERS_OF_CLASS = new Map([
  ['McpServer', ['Implementation', 'ServerOptions']],
  ['Server', ['Implementation', 'ServerOptions']],
  ['Client', ['Implementation', 'ClientOptions']],
]);
const PASSES_TYPE_ON = /^(Parenthesized|Conditional|Logical|Array)Expression$/;

/** A union with a type of the project's own may have the key. */
function soleName(types: StaticType[]): string | undefined {
  const [name, ...others] = sdkNamesOf(types);
  return others.length === 0 ? name : undefined;
}

function typeOfArgument(flow: Flow, call: Node & { callee: Node }, position: number): string | undefined {
  const base = call.callee.type === 'Super' ? closest(call, isClass)?.superClass : undefined;
  if (call.type === 'NewExpression' || base) {
    return PARAMETERS_OF_CLASS.get(flow.sdkName(base ?? call.callee) ?? '')?.[position];
  }
  const [method, receiver] = [methodName(call), calledMember(call)?.object];
  if (method === 'push' && receiver) return soleName(typesOf(flow, receiver));
  if (method === 'sendLoggingMessage' && flow.is(receiver, 'server', 'mcpServer'))
    return 'LoggingMessageNotificationParams';
  if (method === 'registerCapabilities' && flow.is(receiver, 'server')) return 'ServerCapabilities';
  if (method === 'registerCapabilities' && flow.is(receiver, 'client')) return 'ClientCapabilities';
  if (method === 'registerTool' && position === 1 && flow.is(receiver, 'mcpServer')) return 'ToolConfig';
  if (method === 'registerResource' && position === 2 && flow.is(receiver, 'mcpServer')) return 'ResourceMetadata';
  return undefined;
}

const named = (name: string | undefined): StaticType[] => (name ? [{ kind: 'trusted', name }] : []);

function typesOfProperty(flow: Flow, owner: StaticType, key: string): StaticType[] {
  if (owner.kind === 'list') return owner.elements().flatMap(element => typesOfProperty(flow, element, key));
  if (owner.kind === 'trusted') return named(typeOfField(owner.name, key));
  if (owner.kind === 'members') {
    const member = owner.members.find(each => keyOf(each) === key);
    if (member) return typesOfAnnotation(flow, annotationOf(member));
    return owner.bases.flatMap(base => typesOfProperty(flow, base, key));
  }
  const record = owner.kind === 'loose' && owner.node?.type === 'TSTypeReference' ? owner.node : undefined;
  return record ? typesOfAnnotation(flow, record.typeParameters?.params[1]) : [];
}

/** The types against which TypeScript checks the keys of what is written here. */
function expectedAt(flow: Flow, node: Node): StaticType[] {
  const parent = parentOf(node);
  if (!parent) return [];
  if (PASSES_TYPE_ON.test(parent.type)) return expectedAt(flow, parent);
  if (isCall(parent) || parent.type === 'NewExpression') {
    const position = parent.arguments.findIndex(argument => argument === node);
    return named(typeOfArgument(flow, parent, position));
  }
  if (isFunction(parent) || parent.type === 'ClassProperty') return typesOfAnnotation(flow, annotationOf(parent));
  switch (parent.type) {
    case 'ObjectProperty':
      return typesOfLiteral(flow, parentOf(parent)!).flatMap(owner =>
        typesOfProperty(flow, owner, keyOf(parent) ?? ''),
      );
    case 'ReturnStatement':
      return typesOfAnnotation(flow, annotationOf(enclosingFunction(parent) ?? parent));
    case 'VariableDeclarator':
      return annotationOf(parent.id)
        ? typesOfAnnotation(flow, annotationOf(parent.id))
        : optionsTypeOf(flow, parent.id);
    case 'TSSatisfiesExpression':
      return typesOfAnnotation(flow, parent.typeAnnotation);
    default:
      return [];
  }
}

/** A variable's own keys are never refused, but capabilities within it can be. */
function optionsTypeOf(flow: Flow, variable: Node): StaticType[] {
  const given = (bindingOf(variable)?.references ?? []).filter(use =>
    /^(New|Call)Expression$/.test(parentOf(use)!.type),
  );
  return given
    .flatMap(use => expectedAt(flow, use))
    .filter(type => /^(Server|Client)Options$/.test(soleName([type]) ?? ''));
}

function typesOfLiteral(flow: Flow, node: Node): StaticType[] {
  const expected = expectedAt(flow, node);
  const name = soleName(expected) ?? '';
  const members = MEMBERS_OF_UNION.get(name);
  if (!members) return expected;
  const tag = literalText(propertyNamed(node, 'type')?.value);
  return named(members.get(name === 'ContentBlock' ? (tag ?? '') : propertyNamed(node, 'blob') ? 'blob' : 'text'));
}

const hasKeyBeyond = ({ properties }: t.ObjectExpression, keys: ReadonlySet<string>): boolean =>
  properties.some(property => property.type !== 'SpreadElement' && !keys.has(keyOf(property) ?? ''));

/** With what they spread. One that has a declared type is checked where it is written. */
function literalsBehind(flow: Flow, node: Node): t.ObjectExpression[] {
  const values = flow.knownValuesOf(node);
  if (node.type !== 'ObjectExpression' && values.some(isDeclared)) return [];
  return values
    .flatMap(value => (value.kind === 'object' ? [value, ...flow.basesOf(value)] : []))
    .flatMap(value => (value.kind === 'object' && value.node.type === 'ObjectExpression' ? value.node : []));
}

/** All their keys are optional, so TypeScript also refuses a variable that has none of them. */
function hasUnknownCapability(flow: Flow, node: Node, keys: ReadonlySet<string>): boolean {
  const isOverfull = (property: Node): boolean => {
    const own = KEYS_OF_CAPABILITY.get(keyOf(property) ?? '');
    if (!own || property.type !== 'ObjectProperty' || property.value.type === 'TSAsExpression') return false;
    return literalsBehind(flow, property.value).some(literal => hasKeyBeyond(literal, own));
  };
  return literalsBehind(flow, node).some(literal => hasKeyBeyond(literal, keys) || literal.properties.some(isOverfull));
}

export function castsOfExtraKeys(flow: Flow, file: SourceFile): Cast[] {
  const capabilities = file
    .fieldsNamed('capabilities')
    .filter(property => /^(Identifier|MemberExpression|CallExpression)$/.test(property.value.type));
  return [...file.find('ObjectExpression'), ...capabilities.map(({ value }) => value)].flatMap((node): Cast[] => {
    const name = soleName(typesOfLiteral(flow, node)) ?? '';
    const keys = KEYS_OF_TYPE.get(name);
    if (!keys) return [];
    const isRefused = name.endsWith('Capabilities')
      ? hasUnknownCapability(flow, node, keys)
      : node.type === 'ObjectExpression' && hasKeyBeyond(node, keys);
    return isRefused ? [{ node, type: sdk => sdk(name) }] : [];
  });
}
