// Chooses the first safe form for each stdio server that is still connected the 2025 way.
import { fact, factByFile, type Analysis } from '../../mcp/analysis';
import type { Connection } from '../../mcp/serving/connections';
import { heldBy } from '../../mcp/serving/held';
import { HELD_AT_2025 } from '../../mcp/serving/rules';
import type { Serving } from '../../mcp/serving/serving';
import { servings } from '../../mcp/serving/servings';
import { observe, type Observation } from '../../rules/observation';
import {
  childHolding,
  contains,
  endOf,
  isBlock,
  isReference,
  parentOf,
  startOf,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { isMarked, isWaived } from '../../rules/markers';
import { fileOf } from '../../source/source-file';
import { blockersOf } from '../blockers';
import { declaredBy } from '../factory';
import { factoryFor, piecesOf, type Factory } from './factory';
import { interceptionOf } from './interception';
import { passedFactoryFor, type PassedFactory } from './parameter';
import { promiseUseOf, statementLedBy, type PromiseUse } from './promise-use';
import { transportUseOf, type TransportUse } from './transport';

export interface FactoryPlan {
  form: 'factory';
  connection: Connection;
  transport: TransportUse;
  factory: Factory | PassedFactory;
  promise: PromiseUse;
  /** Where the result of `serveStdio` is kept, if something closes the server. */
  handle?: 'const' | 'let' | 'field';
}

export interface InstancePlan {
  form: 'instance';
  connection: Connection;
  transport: TransportUse;
}

export type StdioPlan = FactoryPlan | InstancePlan | { form: 'held'; connection: Connection; todo: Observation };

const stdioServings = fact(analysis => servings(analysis).filter(({ transport }) => transport === 'stdio'));

const stdioServingsIn = factByFile(stdioServings, ({ node }) => node);

export const stdioPlans = fact((analysis): StdioPlan[] =>
  stdioServings(analysis).flatMap(serving =>
    serving.connection && analysis.project.canEdit(fileOf(serving.node).path)
      ? [planFor(analysis, serving, serving.connection)]
      : [],
  ),
);

function planFor(analysis: Analysis, serving: Serving, connection: Connection): StdioPlan {
  const { isWhole } = analysis.project;
  const { call, server, servers } = connection;
  const hold = (because: string | Observation['obstacle'], cause: 'shape' | 'alone'): StdioPlan => ({
    form: 'held',
    connection,
    todo: observe(HELD_AT_2025, call, ['This serves only 2025 clients, because ', because, '.'].flat(), cause),
  });

  const blockers = blockersOf(analysis, serving);
  if (blockers.length > 0) return { form: 'held', connection, todo: heldBy(call, blockers) };
  if (isWaived(call, HELD_AT_2025)) return hold('a waiver keeps it there', 'shape');
  if (!isWhole && isMarked(call, HELD_AT_2025)) return hold('an earlier run found a reason in other files', 'alone');
  if (server.type === 'Super')
    return hold('a subclass overrides connect, which serveStdio calls with a transport of its own', 'shape');
  if (servers.length === 0)
    return hold('what it connects is not shown to be a server of the SDK', isWhole ? 'shape' : 'alone');

  const interception = interceptionOf(analysis, serving, connection);
  if (interception) return hold(['the code at ', interception, ' works on the connected transport itself'], 'shape');

  const transport = transportUseOf(analysis, connection);
  if (transport.isMixed && !(isReference(connection.transport) && isReference(server))) {
    return hold('its transport may be of another kind, and it or the server is not in a variable', 'shape');
  }
  const plan = transport.canHandOver ? factoryPlanFor(analysis, connection, transport) : undefined;
  if (plan) return plan;
  return isWhole
    ? { form: 'instance', connection, transport }
    : hold('this file alone does not show a safe factory', 'alone');
}

function factoryPlanFor(analysis: Analysis, connection: Connection, transport: TransportUse): FactoryPlan | undefined {
  const { call, server } = connection;
  const promise = promiseUseOf(analysis.flow, call);
  if (!promise || hasOwnClosing(analysis, server)) return undefined;
  const factory =
    bindingOf(server)?.kind === 'param' ? passedFactoryFor(analysis, server) : factoryFor(analysis, server, call);
  if (!factory) return undefined;

  const pieces = piecesOf(factory.kind === 'parameter' ? factory.passed : factory);
  const otherSites = stdioServingsIn(analysis, fileOf(pieces[0] ?? call)).map(({ node }) => node);
  const movesOtherSite = otherSites.some(site => pieces.some(piece => contains(piece, site)));
  const hook = transport.onerror?.statement;
  if (movesOtherSite || (hook && factory.closes.some(close => contains(hook, close)))) return undefined;

  const plan = { form: 'factory', connection, transport, factory, promise } as const;
  if (factory.closes.length === 0) return plan;
  if (promise.kind === 'raced' || (promise.kind === 'chained' && !statementLedBy(call))) return undefined;
  if (factory.kind === 'field') return { ...plan, handle: 'field' };
  if (factory.closes.every(close => comesAfter(call, close))) return { ...plan, handle: 'const' };
  return factory.kind === 'variable' ? { ...plan, handle: 'let' } : undefined;
}

/** `serveStdio` closes a server that only answered a probe, so a subclass's own clean-up would run too early. */
function hasOwnClosing({ flow }: Analysis, server: Node): boolean {
  const instances = flow.knownValuesOf(server).filter(({ kind }) => kind === 'instance');
  return ['close', 'onclose'].some(key => flow.propertyOf(instances, key).some(({ kind }) => kind === 'function'));
}

/** Whether a constant declared at the site is set by the time that `close` can run. */
function comesAfter(site: Call, close: Call): boolean {
  const statement = statementLedBy(site);
  const block = statement && parentOf(statement);
  const user = isBlock(block) ? childHolding(block, close) : undefined;
  if (!statement || !user || startOf(user) < endOf(statement)) return false;
  const hoistedUses =
    user.type === 'FunctionDeclaration' ? declaredBy(user).flatMap(({ references }) => references) : [];
  return hoistedUses.every(use => startOf(use) >= endOf(statement));
}
