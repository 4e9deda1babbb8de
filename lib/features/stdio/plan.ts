// Chooses the first safe form for each stdio server that is still connected the 2025 way.
import { fact, factByFile, type Analysis } from '../../mcp/analysis';
import type { Connection } from '../../mcp/serving/connections';
import type { Serving } from '../../mcp/serving/serving';
import { stdioServings } from '../../mcp/serving/stdio-servings';
import type { Observation } from '../../rules/observation';
import { contains, type Node } from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { canRunInitializeHandler } from '../adapters';
import { remediesOf } from '../blockers';
import { clearingOf } from '../factory';
import { answersAtOnce } from './at-once';
import { factoryFor, piecesOf, type Factory } from './factory';
import { comesAfter, isEnding } from './handle-uses';
import { heldAlone, holdAt } from './holds';
import { isPassedIn, passedFactoryFor, type PassedFactory } from './parameter';
import { promiseUseOf, statementAround, type PromiseUse } from './promise-use';
import { transportUseOf, type TransportUse } from './transport';

export interface FactoryPlan {
  form: 'factory';
  connection: Connection;
  transport: TransportUse;
  factory: Factory | PassedFactory;
  promise: PromiseUse;
  /** Where the result of `serveStdio` is kept, if something closes the server. */
  handle?: 'const' | 'let' | 'field';
  /** A reply may be in flight when stdin ends, so the SDK's default transport will not do. */
  keepsInputOpen?: boolean;
}

interface InstancePlan {
  form: 'instance';
  connection: Connection;
  transport: TransportUse;
}

export type StdioPlan = FactoryPlan | InstancePlan | { form: 'held'; todo: Observation };

const stdioServingsIn = factByFile(stdioServings, ({ node }) => node);

export const stdioPlans = fact((analysis): StdioPlan[] =>
  stdioServings(analysis)
    .filter(({ era, node }) => era === '2025' && analysis.project.canEdit(fileOf(node).path))
    .map(serving => planFor(analysis, serving)),
);

function planFor(analysis: Analysis, serving: Serving): StdioPlan {
  const todo = holdAt(analysis, serving);
  if (todo) return { form: 'held', todo };
  const { isWhole } = analysis.project;
  const connection = serving.connection!;
  const transport = transportUseOf(analysis, connection);
  const remedies = isWhole ? remediesOf(analysis, serving) : [];
  // The adapter for listeners takes the transport's hooks for itself.
  const losesHooks = transport.hooks.length > 0 && remedies.includes('runSubscribeHandlers');
  const needsInstance = remedies.includes('serveInstance') && !canRunInitializeHandler(analysis, serving);
  const mayUseFactory = transport.canHandOver && !losesHooks && !needsInstance;
  const plan = mayUseFactory ? factoryPlanFor(analysis, connection, transport) : undefined;
  if (plan) return { ...plan, keepsInputOpen: remedies.length > 0 || !answersAtOnce(analysis, connection.call) };
  if (!isWhole)
    return { form: 'held', todo: heldAlone(connection.call, 'this file alone does not show a safe factory') };
  // The adapter for listeners goes around a transport, so there has to be one.
  const isDefault = transport.isDefault && !remedies.includes('runSubscribeHandlers');
  return { form: 'instance', connection, transport: { ...transport, isDefault } };
}

function factoryPlanFor(analysis: Analysis, connection: Connection, transport: TransportUse): FactoryPlan | undefined {
  const { call, server } = connection;
  const promise = promiseUseOf(analysis.flow, call);
  if (!promise || hasOwnClosing(analysis, server)) return undefined;
  const factory = isPassedIn(analysis, server)
    ? passedFactoryFor(analysis, server)
    : factoryFor(analysis, server, call);
  if (!factory) return undefined;

  const made = factory.kind === 'parameter' ? factory.passed : factory;
  if (made.kind === 'variable' && made.keepsInstance && hasOtherSite(analysis, connection)) return undefined;
  const pieces = piecesOf(made);
  const otherSites = stdioServingsIn(analysis, fileOf(pieces[0] ?? call)).map(({ node }) => node);
  const movesOtherSite = otherSites.some(site => pieces.some(piece => contains(piece, site)));
  const hook = transport.onerror?.statement;
  if (movesOtherSite || (hook && factory.left.some(use => contains(hook, use)))) return undefined;
  const movesHook = transport.hooks.some(({ use }) => pieces.some(piece => contains(piece, use)));
  if (movesHook || (transport.hooks.length > 0 && promise.kind !== 'statement')) return undefined;

  const plan = { form: 'factory', connection, transport, factory, promise } as const;
  if (factory.left.length === 0) return plan;
  if (/^(raced|chained)$/.test(promise.kind) && !statementAround(call)) return undefined;
  if (factory.kind === 'field') return { ...plan, handle: 'field' };
  if (factory.left.every(use => comesAfter(call, use) && !clearingOf(use))) return { ...plan, handle: 'const' };
  // Code that is handed the handle would get one that may be unset.
  if (!factory.left.every(use => isEnding(analysis, use))) return undefined;
  return factory.kind === 'variable' || factory.kind === 'imported' ? { ...plan, handle: 'let' } : undefined;
}

/** Each of two sites of one server would write a factory for it. */
const hasOtherSite = (analysis: Analysis, { call, servers }: Connection): boolean =>
  stdioServings(analysis).some(other => other.node !== call && other.servers.some(site => servers.includes(site)));

/** `serveStdio` closes a server that only answered a probe, so a subclass's own clean-up would run too early. */
function hasOwnClosing({ flow }: Analysis, server: Node): boolean {
  const instances = flow.knownValuesOf(server).filter(({ kind }) => kind === 'instance');
  return ['close', 'onclose'].some(key => flow.propertyOf(instances, key).some(({ kind }) => kind === 'function'));
}
