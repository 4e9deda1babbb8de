// v1's headers were a plain record with lower-case keys. v2's are a web Headers object.
import { words } from '../../collections';
import type { Flow } from '../../mcp/flow/flow';
import {
  annotationOf,
  assignmentTo,
  callOf,
  comparedWith,
  descendantsOf,
  enclosingFunction,
  endOf,
  isCall,
  isMember,
  keyOf,
  literalText,
  methodName,
  parametersOf,
  parentOf,
  startOf,
  unwrap,
  userOf,
  wrapped,
  type Member,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { Editor } from '../../source/editor';
import { textOf } from '../../source/source-file';
import {
  accessorOffset,
  isDereferenced,
  isOnlyTested,
  logicalAfter,
  needsParentheses,
  nextLinkOf,
  wrapLoosely,
} from './expressions';
import { aliasUsesOf, convertPart, isPresenceTest, type Part } from './request-parts';

const HEADERS_METHODS = words('get has entries keys values forEach getSetCookie set append delete');
const TAKES_RECORD = /^(Object\.(keys|values|entries|assign|hasOwn)|JSON\.stringify)$/;
const LOWER_CASE_NAME = /^[a-z0-9_.-]+$/;

/** `headers['x']` or `headers.x`. */
function lookUpOn(headers: Node): Member | undefined {
  const link = nextLinkOf(headers);
  return isMember(link) && !callOf(link) ? link : undefined;
}

/** Whether `get` finds what the record did. It also finds names in upper case, and throws on some. */
function canGet(flow: Flow, lookUp: Member | undefined): lookUp is Member {
  if (!lookUp || parentOf(lookUp)?.type === 'UpdateExpression' || /^delete\b/.test(textOf(parentOf(lookUp)!)))
    return false;
  if (assignmentTo(lookUp) && assignmentTo(lookUp)?.operator !== '=') return false;
  if (methodName(unwrap(lookUp.property)) === 'toLowerCase') return true;
  const fixed = keyOf(lookUp);
  const names = fixed
    ? [fixed]
    : flow.knownValuesOf(lookUp.property).map(value => 'node' in value && literalText(value.node));
  if (names.length > 0 && names.every(name => name && LOWER_CASE_NAME.test(name))) return true;
  // `headers.authorization || headers.Authorization` asks for the same header twice.
  const choice = userOf(lookUp);
  const options = choice?.type === 'LogicalExpression' ? [choice.left, choice.right].map(unwrap) : [];
  return fixed !== undefined && options.some(option => keyOf(option) === fixed.toLowerCase());
}

/** Whether the code could tell the null of `get` from the undefined of a record. */
function showsNull(read: Node): boolean {
  if (nextLinkOf(read) || isOnlyTested(read) || logicalAfter(read, '??', '||')) return false;
  const user = userOf(read);
  const tested = user?.type === 'UnaryExpression' && user.operator === 'typeof' ? comparedWith(user) : undefined;
  if (tested) return literalText(tested) !== 'string';
  if (user?.type === 'BinaryExpression' && /^[=!]=$/.test(user.operator)) return false;
  return literalText(comparedWith(read)) === undefined && (!user || methodName(user) !== 'isArray');
}

/** TypeScript narrows a look-up that was tested before, and does not narrow a call. */
function reliesOnNarrowing(lookUp: Member): boolean {
  const isSame = (node: Node): boolean =>
    isMember(node) &&
    startOf(node) < startOf(lookUp) &&
    keyOf(node) === keyOf(lookUp) &&
    /headers!?$/i.test(textOf(node.object));
  const isTest = (node: Node): boolean =>
    !nextLinkOf(node) && !logicalAfter(node, '??', '||') && (!showsNull(node) || !!comparedWith(node));
  const fn = enclosingFunction(lookUp);
  return fn !== undefined && descendantsOf(fn).some(node => isSame(node) && isTest(node));
}

function rewriteLookUp(edit: Editor, lookUp: Member): void {
  const { file } = edit;
  const assignment = assignmentTo(lookUp);
  const open = `${lookUp.optional ? '?' : ''}.${assignment ? 'set' : 'get'}(`;
  const name = lookUp.computed ? edit.textOf(lookUp.property) : edit.string(keyOf(lookUp) ?? '');
  const from = accessorOffset(file, lookUp);
  if (assignment) {
    edit.replaceRange(from, startOf(assignment.right), `${open}${name}, `);
    return edit.wrap(assignment, '', ')');
  }
  const isAsserted = file.isTypeScript && isDereferenced(lookUp) && parentOf(lookUp)?.type !== 'TSNonNullExpression';
  // Linters reject `!`. But parentheses would cut an optional chain short, or join a line to the one before.
  const isCast =
    isAsserted && !textOf(lookUp).includes('?.') && (edit.style.semicolon !== '' || !file.startsLine(lookUp));
  edit.replaceRange(from, endOf(lookUp), `${open}${name})${isAsserted && !isCast ? '!' : ''}`);
  if (isCast) edit.wrap(lookUp, '(', ' as string)');
  if (!showsNull(lookUp)) return;
  if (!file.isTypeScript || wrapped(lookUp) !== lookUp || !reliesOnNarrowing(lookUp)) {
    return wrapLoosely(edit, lookUp, '', ' ?? undefined');
  }
  const [before, after] = needsParentheses(lookUp) ? ['(', ')'] : ['', ''];
  edit.wrap(lookUp, `${before}(`, ` ?? undefined) as string${after}`);
}

function isUsedAsHeaders(flow: Flow, node: Node): boolean {
  const [link, user] = [nextLinkOf(node), userOf(logicalAfter(node, '??') ?? node)];
  if (isMember(link)) return callOf(link) !== undefined && HEADERS_METHODS.has(keyOf(link) ?? '');
  return isCall(user) && flow.globalName(user.callee) === 'Object.fromEntries';
}

const emptyFallbackOf = (node: Node): Node | undefined => {
  const fallback = logicalAfter(node, '??', '||');
  return fallback?.right.type === 'ObjectExpression' && fallback.right.properties.length === 0 ? fallback : undefined;
};

/** Whether code that already gets a Headers object still treats it as a record. */
export function expectsRecord(flow: Flow, node: Node, seen = new Set<Node>()): boolean {
  if (seen.has(node) || isUsedAsHeaders(flow, node)) return false;
  seen.add(node);
  const isRecordType = (type?: Node): boolean => /Record<|\[\w+: string\]|\wHeaders\b/.test(type ? textOf(type) : '');
  const receives = (target?: Node): boolean =>
    target !== undefined &&
    (target.type === 'ObjectPattern' ||
      isRecordType(annotationOf(target)) ||
      (bindingOf(target)?.references.some(reference => expectsRecord(flow, reference, seen)) ?? false));
  const user = parentOf(node);
  if (!user) return false;
  if (lookUpOn(node) || emptyFallbackOf(node)) return true;
  if (user.type === 'TSAsExpression' && isRecordType(user.typeAnnotation)) return true;
  if (wrapped(node) !== node) return expectsRecord(flow, user, seen);
  if (user.type === 'SpreadElement') return parentOf(user)?.type === 'ObjectExpression';
  if (user.type === 'BinaryExpression') return user.operator === 'in';
  if (user.type === 'VariableDeclarator') return receives(user.id);
  if (!isCall(user)) return user.type === 'ForInStatement';
  const position = user.arguments.findIndex(argument => argument === node);
  return (
    TAKES_RECORD.test(flow.globalName(user.callee) ?? '') ||
    flow.functionsOf(user.callee).some(fn => receives(parametersOf(fn)[position]))
  );
}

export function convertHeaders(edit: Editor, flow: Flow, part: Part): void {
  const { node } = part;
  const isSettled = (use: Node): boolean => isPresenceTest(use) || isUsedAsHeaders(flow, use);
  const uses = (aliasUsesOf(node) ?? [node]).filter(use => !isSettled(use));
  const lookUps = uses.map(lookUpOn);
  const keepsNarrowing =
    uses[0] !== node && edit.file.isTypeScript && lookUps.some(read => read && reliesOnNarrowing(read));
  if (!keepsNarrowing && lookUps.every(lookUp => canGet(flow, lookUp))) {
    return lookUps.forEach(lookUp => rewriteLookUp(edit, lookUp));
  }
  const fallback = emptyFallbackOf(node);
  if (fallback && wrapped(node) === node) {
    edit.replace(fallback, `Object.fromEntries(${edit.file.textOf(node)} ?? [])`);
  } else convertPart(edit, part, 'Object.fromEntries');
}
