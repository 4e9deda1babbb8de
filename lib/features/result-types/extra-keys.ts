// Literals with a key that the SDK's type does not have. They get a cast, so that what is sent stays the same.
import type * as t from '@babel/types';
import { unique } from '../../collections';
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
  const [name, ...others] = unique(sdkNamesOf(types));
  return others.length === 0 ? name : undefined;
}

function typeOfArgument(flow: Flow, call: Node & { callee: Node }, position: number): string | undefined {
  const base = call.callee.type === 'Super' ? closest(call, isClass)?.superClass : undefined;
  if (call.type === 'NewExpression' || base) {
    return PARAMETERS_OF_CLASS.get(flow.sdkName(base ?? call.callee) ?? '')?.[position];
  }
  const [method, receiver] = [methodName(call), calledMember(call)?.object];
  if (method === 'push' && receiver) return soleName(typesOf(flow, receiver));
  if (method === 'registerCapabilities' && flow.is(receiver, 'server')) return 'ServerCapabilities';
  if (method === 'registerCapabilities' && flow.is(receiver, 'client')) return 'ClientCapabilities';
  if (method === 'registerTool' && position === 1 && flow.is(receiver, 'mcpServer')) return 'ToolConfig';
  if (method === 'registerResource' && position === 2 && flow.is(receiver, 'mcpServer')) return 'ResourceMetadata';
  return undefined;
}

/** The SDK's type against which TypeScript checks the keys of what is written here. */
function expectedAt(flow: Flow, node: Node): string | undefined {
  const parent = parentOf(node);
  if (!parent) return undefined;
  const named = (type: Node | undefined): string | undefined => type && soleName(typesOfAnnotation(flow, type));
  if (PASSES_TYPE_ON.test(parent.type)) return expectedAt(flow, parent);
  if (isCall(parent) || parent.type === 'NewExpression') {
    const position = parent.arguments.findIndex(argument => argument === node);
    return typeOfArgument(flow, parent, position);
  }
  if (isFunction(parent) || parent.type === 'ClassProperty') return named(annotationOf(parent));
  switch (parent.type) {
    case 'ObjectProperty':
      return typeOfField(typeOfLiteral(flow, parentOf(parent)!), keyOf(parent));
    case 'ReturnStatement':
      return named(annotationOf(enclosingFunction(parent) ?? parent));
    case 'VariableDeclarator':
      return named(annotationOf(parent.id));
    case 'TSSatisfiesExpression':
      return named(parent.typeAnnotation);
    default:
      return undefined;
  }
}

function typeOfLiteral(flow: Flow, node: Node): string | undefined {
  const expected = expectedAt(flow, node);
  const members = MEMBERS_OF_UNION.get(expected ?? '');
  if (!members) return expected;
  const tag = literalText(propertyNamed(node, 'type')?.value);
  return members.get(expected === 'ContentBlock' ? (tag ?? '') : propertyNamed(node, 'blob') ? 'blob' : 'text');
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
    .find('ObjectProperty')
    .filter(
      property =>
        keyOf(property) === 'capabilities' &&
        /^(Identifier|MemberExpression|CallExpression)$/.test(property.value.type),
    );
  return [...file.find('ObjectExpression'), ...capabilities.map(({ value }) => value)].flatMap((node): Cast[] => {
    const name = typeOfLiteral(flow, node) ?? '';
    const keys = KEYS_OF_TYPE.get(name);
    if (!keys) return [];
    const isRefused = name.endsWith('Capabilities')
      ? hasUnknownCapability(flow, node, keys)
      : node.type === 'ObjectExpression' && hasKeyBeyond(node, keys);
    return isRefused ? [{ node, type: sdk => sdk(name) }] : [];
  });
}
