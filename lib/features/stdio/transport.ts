// What the project does with the transport that it connects, and so what can become of it.
import type * as t from '@babel/types';
import type { Value } from '../../flow/values';
import type { Analysis } from '../../mcp/analysis';
import { isSdk } from '../../mcp/flow/values';
import type { Connection } from '../../mcp/serving/connections';
import { wrappersOf, type Wrapper } from '../../mcp/serving/wrappers';
import {
  assignmentTo,
  descendantsOf,
  endOf,
  isBlock,
  isClass,
  isMember,
  keyOf,
  memberOn,
  methodCallOn,
  parentOf,
  startOf,
  statementOf,
  unwrap,
  type Node,
} from '../../source/ast';
import { bindingOf, initializerOf, isExported } from '../../source/bindings';
import { followOnward, hasOwnLines } from '../factory';
import { guardsClose } from './handle-uses';
import { hooksAt, type Hook } from './hooks';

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

/** For one that is made elsewhere: it can be nothing but the SDK's own, and all else that is done with it is closing. */
function isOnlyConnected(analysis: Analysis, { transport, transports }: Connection): boolean {
  const { flow } = analysis;
  const isHarmless = (end: Node): boolean =>
    end === unwrap(transport) || methodCallOn(end, 'close') !== undefined || guardsClose(analysis, end);
  return (
    flow.isOnly(transport, value => value.kind === 'nothing' || isSdk(value, 'stdioTransport')) &&
    transports.every(
      ({ site }) => site?.type === 'NewExpression' && followOnward(analysis, site).ends.every(isHarmless),
    )
  );
}

export function transportUseOf(analysis: Analysis, connection: Connection): TransportUse {
  const { call, transport, transports } = connection;
  const variable = bindingOf(transport);
  const creation = unwrap(initializerOf(transport) ?? transport);
  if (creation.type !== 'NewExpression' || (variable && isExported(variable))) {
    const canHandOver = isOnlyConnected(analysis, connection);
    return { isDefault: false, hooks: [], canHandOver, isMixed: !canHandOver && isMixed(analysis, connection) };
  }

  const others = variable?.references.filter(use => use !== unwrap(transport)) ?? [];
  const onerrors = others.flatMap(use => onerrorAt(use, call) ?? []);
  const hooks = others.flatMap(use => hooksAt(analysis, use, call));
  const hooking = new Set(hooks.map(({ use }) => use));
  const closes = others.filter(use => methodCallOn(use, 'close'));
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
    onerrors.length + hooking.size + closes.length === others.length &&
    !subclasses.some(setsOwnHooks) &&
    !wrappers.some(presetsHooks);
  const isPlain = [hooks, closes, subclasses, wrappers, creation.arguments].every(({ length }) => length === 0);
  return {
    isDefault: canHandOver && canBeRemoved && isPlain,
    declaration,
    onerror: onerrors[0],
    hooks,
    canHandOver,
    isMixed: false,
  };
}
