// What the project does with the transport that it connects, and so what can become of it.
import type * as t from '@babel/types';
import type { Value } from '../../flow/values';
import type { Analysis } from '../../mcp/analysis';
import { isSdk } from '../../mcp/flow/values';
import type { Connection } from '../../mcp/serving/connections';
import { wrappersOf, type Wrapper } from '../../mcp/serving/wrappers';
import {
  annotationOf,
  assignmentTo,
  closest,
  descendantsOf,
  endOf,
  isBlock,
  isClass,
  isMember,
  keyOf,
  memberOn,
  parentOf,
  startOf,
  statementOf,
  unwrap,
  type Node,
} from '../../source/ast';
import { bindingOf, initializerOf, isExported } from '../../source/bindings';
import { ClassMembers, hasOwnLines } from '../factory';
import { hooksAt, type Hook } from './hooks';
import { assignedAbove, getsNoHook } from './transport-uses';

export interface TransportUse {
  /** `serveStdio` makes the same transport itself, so this one can go, along with its `declaration`. */
  isDefault: boolean;
  declaration?: Node;
  /** A statement `transport.onerror = ...`. */
  onerror?: { statement: Node; callback: Node };
  /** Its other hooks, which have to be put back after `serveStdio`. */
  hooks: Hook[];
  /** Nothing else is hooked into it, so `serveStdio` can take it over. */
  canHandOver: boolean;
  /** It may be another kind of transport at run time. */
  isMixed: boolean;
}

function onerrorAt(use: Node, connect: Node): TransportUse['onerror'] {
  const member = memberOn(use);
  const assignment = member && keyOf(member) === 'onerror' ? assignmentTo(member) : undefined;
  const statement = assignment && parentOf(assignment);
  const block = parentOf(statementOf(connect));
  if (!assignment || statement?.type !== 'ExpressionStatement' || !isBlock(block)) return undefined;
  const isEarlier = parentOf(statement) === block && endOf(statement) <= startOf(connect);
  return isEarlier && hasOwnLines(statement) ? { statement, callback: assignment.right } : undefined;
}

const HOOK = /^on(message|close|error)$/;

/** `serveStdio` overwrites the callbacks that a subclass has set on itself. */
const setsOwnHooks = (subclass: t.Class): boolean => descendantsOf(subclass).some(node => HOOK.test(keyOf(node) ?? ''));

/** A wrapper reads its hooks to call them, so only one that it sets for itself would be lost. */
const presetsHooks = ({ value }: Wrapper): boolean =>
  descendantsOf(value.node).some(
    node =>
      HOOK.test(keyOf(node) ?? '') &&
      (isMember(node)
        ? node.object.type === 'ThisExpression' && assignmentTo(node) !== undefined
        : ('kind' in node && node.kind === 'method') || ('value' in node && !!node.value)),
  );

function isMixed(analysis: Analysis, { transport, transports }: Connection): boolean {
  const { flow } = analysis;
  const wrappers = wrappersOf(analysis, transport).map(({ value }): Value => value);
  const values = flow.knownValuesOf(transport);
  const isStdioByType = values.some(value => isSdk(value, 'stdioTransport') && !value.site);
  const isOwnKind = (value: Value): boolean =>
    (value.kind === 'instance' || (value.kind === 'object' && !value.declared)) &&
    !wrappers.includes(value) &&
    !transports.some(({ site }) => site === value.node);
  return (
    transports.some(({ role }) => role !== 'stdioTransport') ||
    values.some(value => value.kind === 'foreign' || isOwnKind(value)) ||
    ((bindingOf(transport)?.kind === 'param' || flow.unknownsOf(transport).length > 0) && !isStdioByType)
  );
}

/** For one that is made elsewhere: it can be nothing but the SDK's own, and it gets no hook. */
function isOnlyConnected(analysis: Analysis, { transport, transports }: Connection): boolean {
  const { flow } = analysis;
  return (
    flow.isOnly(transport, value => value.kind === 'nothing' || isSdk(value, 'stdioTransport')) &&
    transports.every(({ site }) => site?.type === 'NewExpression' && getsNoHook(analysis, site, site, transport))
  );
}

/** `connect(transport: Transport)` in an exported class invites any kind, whatever its callers give it today. */
function takesAnyKind(analysis: Analysis, transport: Node): boolean {
  const { kind, scope, identifier } = bindingOf(transport) ?? {};
  const type = identifier && annotationOf(identifier);
  if (kind !== 'param' || scope?.type !== 'ClassMethod' || type?.type !== 'TSTypeReference') return false;
  const members = new ClassMembers(analysis, closest(scope, isClass)!);
  return analysis.flow.sdkName(type.typeName) === 'Transport' && members.isOffered(keyOf(scope) ?? '', 'public');
}

export function transportUseOf(analysis: Analysis, connection: Connection): TransportUse {
  const { call, transport, transports } = connection;
  const variable = bindingOf(transport);
  const creation = unwrap(initializerOf(transport) ?? transport);
  if (creation.type !== 'NewExpression' || (variable && isExported(variable))) {
    const elsewhere = { isDefault: false, hooks: [] };
    const assigned = assignedAbove(analysis, unwrap(transport));
    if (assigned?.type === 'NewExpression' && analysis.flow.sdkName(assigned.callee) === 'StdioServerTransport')
      return { ...elsewhere, canHandOver: getsNoHook(analysis, assigned, assigned, transport), isMixed: false };
    if (takesAnyKind(analysis, transport)) return { ...elsewhere, canHandOver: false, isMixed: true };
    const canHandOver = isOnlyConnected(analysis, connection);
    return { ...elsewhere, canHandOver, isMixed: !canHandOver && isMixed(analysis, connection) };
  }

  const others = variable?.references.filter(use => use !== unwrap(transport)) ?? [];
  const onerrors = others.flatMap(use => onerrorAt(use, call) ?? []);
  const hooks = others.flatMap(use => hooksAt(analysis, use, call));
  const hooking = new Set(hooks.map(({ use }) => use));
  const harmless = others.filter(use => getsNoHook(analysis, use, creation, transport));
  const subclasses = transports.map(({ site }) => site).filter(isClass);
  const wrappers = wrappersOf(analysis, transport);
  const declaration = variable && parentOf(variable.declaration);
  const canBeRemoved =
    !declaration ||
    (declaration.type === 'VariableDeclaration' &&
      declaration.declarations.length === 1 &&
      isBlock(parentOf(declaration)) &&
      hasOwnLines(declaration));
  const canHandOver =
    onerrors.length <= 1 &&
    onerrors.length + hooking.size + harmless.length === others.length &&
    !subclasses.some(setsOwnHooks) &&
    !wrappers.some(presetsHooks);
  const isPlain = [hooks, harmless, subclasses, wrappers, creation.arguments].every(({ length }) => length === 0);
  return {
    isDefault: canHandOver && canBeRemoved && isPlain,
    declaration,
    onerror: onerrors[0],
    hooks,
    canHandOver,
    isMixed: false,
  };
}
