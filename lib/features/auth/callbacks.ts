// v2 checks the `iss` of an authorisation callback, and fails without it if the server says that it sends one.
import { isInTest, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { observe, type Observation } from '../../rules/observation';
import {
  calledMember,
  contains,
  isCall,
  isMember,
  isReference,
  keyOf,
  literalText,
  methodName,
  parentOf,
  propertyNamed,
  rootOf,
  unwrap,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { fileOf, textOf, type SourceFile } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { originsOf } from '../context';
import { AUTH_CHECK } from './rules';

/** A code that is handed to the SDK without its `iss`. `holder` is the argument or property that `iss` goes after. */
interface Exchange {
  code: Node;
  holder: Node;
}

/** Where the functions that take `{ authorizationCode, iss }` have that argument. */
const OPTIONS_AT = new Map([
  ['auth', 1],
  ['exchangeAuthorization', 1],
  ['fetchToken', 2],
]);

const isWholeQuery = (flow: Flow, node: Node): boolean =>
  originsOf(flow, node).some(origin => /^new URLSearchParams\(|: URLSearchParams$|searchParams$/.test(textOf(origin)));

function exchangeAt(flow: Flow, call: Call): Exchange | undefined {
  const [first, second] = call.arguments;
  if (methodName(call) === 'finishAuth') {
    const isOwnMethod = flow.calleesOf(call).length > 0;
    if (!first || second || first.type === 'SpreadElement' || isOwnMethod || isWholeQuery(flow, first))
      return undefined;
    return { code: first, holder: first };
  }
  const position = OPTIONS_AT.get(flow.sdkName(call.callee) ?? '');
  const argument = position === undefined ? undefined : call.arguments[position];
  const options = argument && definitionOf(argument);
  const holder = propertyNamed(options, 'authorizationCode');
  // `exchangeAuthorization` has no issuer to compare with unless it is given the metadata.
  const isChecked = flow.sdkName(call.callee) !== 'exchangeAuthorization' || propertyNamed(options, 'metadata');
  return holder && isChecked && !propertyNamed(options, 'iss') ? { code: holder.value, holder } : undefined;
}

function exchangesIn({ flow }: Analysis, file: SourceFile): Exchange[] {
  return /finishAuth|authorizationCode/.test(file.text) ? file.calls.flatMap(call => exchangeAt(flow, call) ?? []) : [];
}

/** Whether the expression, written again at `place`, is the same object. */
function holdsAt(place: Node, source: Node): boolean {
  const binding = isReference(source) ? bindingOf(rootOf(source)) : undefined;
  if (!binding || binding.writes.length > 0) return false;
  const inScope = fileOf(place)
    .bindingsNamed(binding.name)
    .filter(({ scope }) => contains(scope, place));
  return inScope.includes(binding) && inScope.every(({ scope }) => contains(scope, binding.scope));
}

/** The `iss` beside a code that is read from `params.get('code')` or from a request's `query`. */
function issBeside(edit: FileEdit, code: Node): string | undefined {
  const read = definitionOf(code);
  const params = isCall(read) && methodName(read) === 'get' && literalText(read.arguments[0]) === 'code';
  const source = params ? calledMember(read)?.object : queryHolding(read);
  if (!source || !holdsAt(code, source) || (isCall(read) && read.type !== 'CallExpression')) return undefined;
  if (params) return `${textOf(source)}.get(${edit.string('iss')}) ?? undefined`;
  if (keyOf(unwrap(source)) !== 'query' || source.type !== 'MemberExpression') return undefined;
  return `${textOf(source)}.iss${edit.file.isTypeScript ? ' as string | undefined' : ''}`;
}

/** `query` in `query.code` and in `const { code } = query`. */
function queryHolding(read: Node): Node | undefined {
  if (isMember(read)) return keyOf(read) === 'code' ? read.object : undefined;
  const binding = bindingOf(read);
  if (binding?.declaration.type !== 'VariableDeclarator' || binding.writes.length > 0) return undefined;
  const property = parentOf(binding.identifier);
  const isCode = property && keyOf(property) === 'code' && parentOf(property) === binding.declaration.id;
  return (isCode && binding.declaration.init) || undefined;
}

export function passIss(edit: FileEdit, analysis: Analysis): void {
  for (const { code, holder } of exchangesIn(analysis, edit.file)) {
    const iss = issBeside(edit, code);
    if (iss) edit.appendItems(holder, [holder === code ? iss : `iss: ${iss}`]);
  }
}

export function codesWithoutIss(analysis: Analysis, file: SourceFile): Observation[] {
  const obstacle = 'v2 refuses a code without its `iss` if the authorisation server says that it sends one.';
  const isMadeUp = (code: Node): boolean => isInTest(analysis, code) && literalText(definitionOf(code)) !== undefined;
  return exchangesIn(analysis, file)
    .filter(({ code }) => !isMadeUp(code))
    .map(({ holder }) => observe(AUTH_CHECK, holder, obstacle));
}
