// The private members of the SDK that projects reach into and that differ in v2. Most others are as they were.
import { words } from '../../collections';
import { isInTest, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { observe, type Observation } from '../../rules/observation';
import {
  assignmentTo,
  callOf,
  closest,
  isClass,
  isMember,
  keyOf,
  literalText,
  methodCallOn,
  userOf,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import type { SourceFile } from '../../source/source-file';
import { CHANGED_BEHAVIOUR } from './rules';

const REMOVED = words(`
  _authThenStart _cachedToolOutputValidators _followRedirects _hasCompletedAuthFlow _requestResolvers
  cacheToolMetadata getToolOutputValidator`);

/** Public methods whose parameters differ, so that a replacement written for v1 does not fit. */
const RESHAPED = words('callTool request setNotificationHandler setRequestHandler');
const CHANGED = new Set([...REMOVED, ...RESHAPED, 'callback', '_requestHandlers']);

const todo = (node: Node, obstacle: string): Observation[] => [observe(CHANGED_BEHAVIOUR, node, obstacle, 'internals')];

export function changedInternalsIn(analysis: Analysis, file: SourceFile): Observation[] {
  const { flow } = analysis;
  const uses = file.membersNamed(CHANGED).flatMap(member => {
    const key = keyOf(member) ?? '';
    if (
      REMOVED.has(key) &&
      flow.knownValuesOf(member.object).every(({ kind }) => kind === 'sdk' || kind === 'foreign')
    ) {
      return todo(member, `v2 does not have the private member ${key}.`);
    }
    if (RESHAPED.has(key) && assignmentTo(member) && flow.is(member.object, 'client', 'server')) {
      return todo(member, `This replaces ${key}, which takes other arguments in v2.`);
    }
    if (key === 'callback' && isRegistryEntry(member.object)) {
      return todo(member, 'A registered tool or prompt has a `handler` in v2, and it takes the v2 context.');
    }
    if (key === '_requestHandlers' && usesOf(member).some(handlers => callsWithoutContext(analysis, handlers))) {
      return todo(member, 'A handler taken from _requestHandlers throws in v2 unless it gets a full v2 context.');
    }
    return [];
  });
  const overrides = file
    .find('ClassMethod')
    .filter(method => keyOf(method) === 'callTool' && method.params.length === 3)
    .filter(method => flow.sdkName(closest(method, isClass)?.superClass) === 'Client')
    .flatMap(method => todo(method, "v2's callTool takes the options second, and no result schema."));
  return [...uses, ...overrides];
}

/** The expression, or the references to the variable that it is stored in. */
function usesOf(node: Node): Node[] {
  const user = userOf(node);
  return user?.type === 'VariableDeclarator' ? (bindingOf(user.id)?.references ?? []) : [node];
}

function isRegistryEntry(node: Node): boolean {
  const entry = definitionOf(node);
  return isMember(entry) && /^_registered(Tools|Prompts)$/.test(keyOf(definitionOf(entry.object)) ?? '');
}

function callsWithoutContext(analysis: Analysis, handlers: Node): boolean {
  const lookup = methodCallOn(handlers, 'get');
  // The handlers that only list things do not look at their context.
  if (!lookup || literalText(lookup.arguments[0])?.endsWith('/list')) return false;
  const calls = usesOf(lookup).flatMap(handler => callOf(handler) ?? []);
  const isReturned = usesOf(lookup).some(handler => userOf(handler)?.type === 'ReturnStatement');
  if (calls.length === 0) return isReturned && isInTest(analysis, lookup);
  return !calls.every(call => passesContext(analysis.flow, call));
}

const passesContext = (flow: Flow, { arguments: args }: Call): boolean =>
  flow.is(args[1], 'context') || args.some(({ type }) => type === 'SpreadElement');
