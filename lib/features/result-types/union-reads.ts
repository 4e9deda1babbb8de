// Reads of a key that one of the SDK's types does not have, or has in only some members of a union.
import type { Flow } from '../../mcp/flow/flow';
import { sdkNameOf } from '../../mcp/flow/sdk-model';
import { RESULT_OF_METHOD } from '../../sdk/methods';
import {
  annotationOf,
  calledMember,
  comparedWith,
  descendantsOf,
  enclosingFunction,
  isCall,
  isFunction,
  isMember,
  keyOf,
  literalText,
  memberOn,
  methodName,
  parentOf,
  propertyNamed,
  startOf,
  userOf,
  type Member,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { fileOf, textOf, type SourceFile } from '../../source/source-file';
import { typesOfAnnotation } from './annotations';
import type { Cast } from './cast';
import { KEYS_OF_TYPE, MEMBERS_OF_UNION, sdkNamesOf, typeOfField } from './closed-types';
import { declarationBehind, typesOf } from './expressions';

const RESULT_OF_CALLBACK = new Map([
  ['ToolCallback', 'CallToolResult'],
  ['PromptCallback', 'GetPromptResult'],
  ['ReadResourceCallback', 'ReadResourceResult'],
  ['ReadResourceTemplateCallback', 'ReadResourceResult'],
]);
const RESULT_OF_CLIENT_METHOD = new Map([
  ['getPrompt', 'GetPromptResult'],
  ['readResource', 'ReadResourceResult'],
  ['listTools', 'ListToolsResult'],
  ['listPrompts', 'ListPromptsResult'],
  ['listResources', 'ListResourcesResult'],
  ['listResourceTemplates', 'ListResourceTemplatesResult'],
]);
const VISITS_ELEMENTS = /^(map|flatMap|forEach|filter|find|some|every)$/;
const GUARD = /\b(is|has|assert)[A-Z]\w*$/;
const UNSHARED_KEYS = /^(text|blob|data|mimeType|resource)$/;

/** For a call of something that is declared with one of the SDK's callback types. */
function resultOfCallback(flow: Flow, call: Node): string | undefined {
  const declared = isCall(call) ? declarationBehind(flow, call.callee)?.identifier : undefined;
  const type = declared && annotationOf(declared);
  const [name] = type?.type === 'TSTypeReference' ? flow.meaningOf(type.typeName).map(sdkNameOf) : [];
  return RESULT_OF_CALLBACK.get(name ?? '');
}

function resultOfRequest(flow: Flow, call: Node): string | undefined {
  if (methodName(call) === 'createMessage' && flow.is(calledMember(call)?.object, 'server'))
    return 'CreateMessageResult';
  if (!isCall(call) || !flow.is(calledMember(call)?.object, 'client')) return undefined;
  if (methodName(call) !== 'request') return RESULT_OF_CLIENT_METHOD.get(methodName(call) ?? '');
  return RESULT_OF_METHOD.get(literalText(propertyNamed(call.arguments[0], 'method')?.value) ?? '');
}

/** The type of what a variable, or a pattern around it, is given. */
function typeGivenTo(flow: Flow, target: Node, seen: Node[]): string | undefined {
  const parent = parentOf(target);
  if (!parent || annotationOf(target)) return declaredName(flow, target);
  if (parent.type === 'ArrayPattern') return typeGivenTo(flow, parent, seen);
  if (parent.type === 'ObjectProperty') return typeOfField(typeGivenTo(flow, parentOf(parent)!, seen), keyOf(parent));
  if (isFunction(parent)) {
    const call = parent.params[0] === target ? userOf(parent) : undefined;
    const list = call && VISITS_ELEMENTS.test(methodName(call) ?? '') ? calledMember(call)?.object : undefined;
    return list && typeNameOf(flow, list, seen);
  }
  if (parent.type !== 'VariableDeclarator') return undefined;
  const loop = parentOf(parentOf(parent)!);
  const source = loop?.type === 'ForOfStatement' ? loop.right : parent.init;
  return source ? typeNameOf(flow, source, seen) : undefined;
}

const declaredName = (flow: Flow, node: Node): string | undefined =>
  sdkNamesOf(annotationOf(node) ? typesOfAnnotation(flow, annotationOf(node)) : typesOf(flow, node)).find(Boolean);

/** The SDK's name for the type of an expression, or of its elements. `filter` and `find` may narrow, so they end it. */
function typeNameOf(flow: Flow, node: Node, seen: Node[] = []): string | undefined {
  if (seen.includes(node)) return undefined;
  const read = (inner: Node): string | undefined => typeNameOf(flow, inner, [...seen, node]);
  if (node.type === 'ParenthesizedExpression' || node.type === 'TSNonNullExpression') return read(node.expression);
  if (node.type === 'AwaitExpression') return read(node.argument);
  if (isMember(node)) {
    const isElement = node.computed && node.property.type !== 'StringLiteral';
    return isElement ? read(node.object) : typeOfField(read(node.object), keyOf(node));
  }
  if (methodName(node) === 'at') return read(calledMember(node)!.object);
  const variable = node.type === 'Identifier' ? bindingOf(node)?.identifier : undefined;
  if (variable) return typeGivenTo(flow, variable, [...seen, node]);
  return resultOfCallback(flow, node) ?? resultOfRequest(flow, node) ?? declaredName(flow, node);
}

/** Whether code before the read tests the same expression in a way that TypeScript narrows it by. */
function isNarrowed({ object }: Member): boolean {
  const plain = (node: Node): string => textOf(node).replace(/\?\.(?=\[)|[?!]/g, '');
  const tests = (node: Node): boolean => {
    if (node.type === 'BinaryExpression') return node.operator === 'in' && plain(node.right) === plain(object);
    if (isCall(node))
      return GUARD.test(textOf(node.callee)) && node.arguments.some(each => plain(each) === plain(object));
    if (!isMember(node) || keyOf(node) !== 'type' || plain(node.object) !== plain(object)) return false;
    return comparedWith(node) !== undefined || userOf(node)?.type === 'SwitchStatement';
  };
  const scope = enclosingFunction(object) ?? fileOf(object).program;
  return descendantsOf(scope).some(node => startOf(node) < startOf(object) && tests(node));
}

/** Such as `result.content[0].text`, which the open types of an old v1 allowed. */
export function castsOfUnionReads(flow: Flow, file: SourceFile): Cast[] {
  return file.membersNamed(UNSHARED_KEYS).flatMap((read): Cast[] => {
    const key = keyOf(read) ?? '';
    const union = MEMBERS_OF_UNION.get(typeNameOf(flow, read.object) ?? '');
    const having = [...(union?.values() ?? [])].filter(member => KEYS_OF_TYPE.get(member)?.has(key));
    const [member] = having;
    if (!member || having.length === union?.size || isNarrowed(read)) return [];
    const orNothing = read.type === 'OptionalMemberExpression' ? ' | undefined' : '';
    return [{ node: read.object, type: sdk => sdk(member) + orNothing }];
  });
}

/** A list and a promise go by the name of what they hold, so their own members are no keys of that. */
const isBuiltIn = (key: string): boolean => /^\d+$/.test(key) || key in Array.prototype || key in Promise.prototype;

/** Such as `tool.category`, which the open types of an old v1 gave as `unknown`. */
export function castsOfOwnKeyReads(flow: Flow, file: SourceFile): Cast[] {
  return file.members.flatMap((read): Cast[] => {
    const key = keyOf(read);
    if (key === undefined || isBuiltIn(key)) return [];
    const keys = KEYS_OF_TYPE.get(typeNameOf(flow, read.object) ?? '');
    if (!keys || keys.has(key) || isNarrowed(read)) return [];
    const orNothing = read.type === 'OptionalMemberExpression' ? ' | undefined' : '';
    return [{ node: read.object, type: () => `Record<string, unknown>${orNothing}` }];
  });
}

/** A v2 callback may also return `InputRequiredResult`, which leaves each field of its result `unknown`. */
export function castsOfCallbackResults(flow: Flow, file: SourceFile): Cast[] {
  return file.find('AwaitExpression').flatMap((node): Cast[] => {
    const holder = parentOf(node);
    const variable = holder?.type === 'VariableDeclarator' && !annotationOf(holder.id) ? holder.id : undefined;
    const uses = variable ? (bindingOf(variable)?.references ?? []) : [node];
    const keys = variable?.type === 'ObjectPattern' ? variable.properties : uses.flatMap(use => memberOn(use) ?? []);
    const isRead =
      holder?.type !== 'TSAsExpression' && keys.some(key => /^(contents?|messages)$/.test(keyOf(key) ?? ''));
    const result = isRead && resultOfCallback(flow, node.argument);
    return result ? [{ node, type: sdk => sdk(result) }] : [];
  });
}
