// Finds a function that gives a new server like the one that is connected.
import { closure } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { isInvocation } from '../../mcp/reach';
import { givesNewServer } from '../../mcp/repeatable';
import {
  annotationOf,
  childHolding,
  contains,
  descendantsOf,
  evaluatedIn,
  isMember,
  parentOf,
  startOf,
  unwrap,
  unwrapAwait,
  statementOf,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf, isExported, type Binding, type Name } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import {
  planFieldLift,
  gather,
  hasOwnLines,
  planLift,
  declaredBy,
  meansTheSameAt,
  isRefusal,
  planSetUp,
  statementsBefore,
  factoryNameFor,
  excludeEachOther,
  isClosed,
  fillingOf,
  type FieldLift,
  type Lift,
  type SetUp,
} from '../factory';
import { canTakeHandle, isEnding, serverTypesIn } from './handle-uses';
import { holderOf } from './holder';
import { exportedLiftOf, importersOf, planExportedLift, type ExportedLift } from './imported-server';
import { canBeRepeated, isOneCall } from './one-call';
import { ownFactoryOf, type OwnFactory } from './own-factory';
import { statementLedBy } from './promise-use';

/** `left` are the uses of the server that stay outside the factory, and that its handle has to take over. */
export type Factory = { left: Node[] } & (
  | { kind: 'expression'; setUp: SetUp; creation: Node; statement?: Node }
  | ({ kind: 'own' } & OwnFactory)
  /** With `isInline` the lift is one call, which needs no function around it. `finishing` stands nearer to the site. */
  | {
      kind: 'variable';
      lift: Lift;
      isInline: boolean;
      finishing?: SetUp;
      exported?: ExportedLift;
      /** The variable keeps a server of its own, for a branch that does not lead to stdio. */
      keepsInstance?: boolean;
    }
  | { kind: 'imported'; server: Binding; home: ExportedLift; finishing?: SetUp }
  | { kind: 'field'; lift: FieldLift }
);

/** `site` is the call that takes `server`. Nothing if no factory is shown to be safe. */
export function factoryFor(analysis: Analysis, server: Node, site: Node, hasHandle = true): Factory | undefined {
  const inner = unwrap(server);
  const variable = bindingOf(inner);
  if (variable?.kind === 'module') return fromImport(analysis, variable, inner, site);
  if (variable) return fromVariable(analysis, variable, inner, site);
  const held = holderOf(analysis, inner);
  if (held) return fromHolder(analysis, held, inner, site);
  if (isInvocation(unwrapAwait(server))) return fromExpression(analysis, unwrapAwait(server), site);
  if (!isMember(inner) || inner.object.type !== 'ThisExpression') return undefined;
  const own = ownFactoryOf(analysis, inner);
  if (own && !own.isOnlyClosed) return { ...own, kind: 'own', left: [] };
  const lift = planFieldLift(analysis, inner, use => hasHandle && isEnding(analysis, use));
  if (!isRefusal(lift)) return { kind: 'field', lift, left: lift.outside };
  return own && { ...own, kind: 'own', left: [] };
}

export function setUpOf(factory: Factory): SetUp {
  if (factory.kind === 'imported') return factory.home.lift;
  return 'setUp' in factory ? factory.setUp : factory.lift;
}

export function piecesOf(factory: Factory): Node[] {
  if ('setUp' in factory) return factory.setUp.pieces;
  if (factory.kind === 'imported') return factory.finishing?.pieces ?? [];
  return [...factory.lift.pieces, ...((factory.kind === 'variable' && factory.finishing?.pieces) || [])];
}

function fromExpression(analysis: Analysis, creation: Node, site: Node): Factory | undefined {
  const statement = statementLedBy(site);
  const firstBuild =
    statement && fileOf(statement).startsLine(statement) && canBeRepeated(creation) ? 'stdio' : undefined;
  const setUp = planSetUp(analysis, [creation], { inside: new Set(), firstBuild });
  if (isRefusal(setUp) || setUp.isAsync || (setUp.hoisted.length > 0 && !statement)) return undefined;
  if (!givesNewServer(analysis, setUp.region, creation)) return undefined;
  return { kind: 'expression', setUp, creation, statement, left: [] };
}

function fromVariable(analysis: Analysis, server: Binding, served: Node, site: Node): Factory | undefined {
  const filling = fillingOf(server);
  const block = parentOf(statementOf(filling ?? server.declaration));
  const anchor = block && childHolding(block, site);
  const importers = isExported(server) ? importersOf(analysis, server) : [];
  // The variable's own type goes with its declaration.
  const losesType = filling && !serverTypesIn(analysis, annotationOf(server.identifier));
  if (!anchor || !importers || losesType) return undefined;
  const mentions = server.references.filter(use => userOf(use)?.type.startsWith('Export'));
  const mayStay = (use: Node): boolean => canTakeHandle(analysis, site, use);
  const isPlain = !filling && parentOf(server.identifier) === server.declaration;
  const inOtherBranch = server.references.filter(use => isPlain && excludeEachOther(analysis, use, site));
  const keepsInstance = inOtherBranch.length > 0;
  const others = server.references.filter(use => use !== served && !inOtherBranch.includes(use));
  const nearSite = others.filter(use => contains(anchor, use) && !mayStay(use));
  const exportedAs = isExported(server) ? factoryNameFor(server) : undefined;
  const pinned = [served, ...nearSite, ...mentions, ...inOtherBranch];
  const lift = planLift(analysis, server, { pinned, mayStay, exportedAs, firstBuild: 'stdio' });
  if (isRefusal(lift) || isSetUpAfterServing(lift, block, anchor) || (exportedAs && lift.singleton)) return undefined;

  const finishing = nearSite.length > 0 ? finishingOf(analysis, server, nearSite, site, block) : undefined;
  if (nearSite.length > 0 && !finishing) return undefined;
  const finished = new Set(finishing?.pieces.flatMap(descendantsOf));
  const left = lift.outside.filter(use => others.includes(use) && !finished.has(use) && !mentions.includes(use));
  // What is added near the site may be on the way to the other branch too.
  if (keepsInstance && (finishing || lift.singleton || !left.every(isClosed))) return undefined;
  const isDefault = mentions.some(use => userOf(use)?.type === 'ExportDefaultDeclaration');
  const exported = exportedAs
    ? exportedLiftOf(analysis, lift, importers.length > 0 || isDefault || keepsInstance)
    : undefined;
  const isInline = !exported && isOneCall(analysis, lift, site) && !(keepsInstance && lift.hoisted.length > 0);
  return { kind: 'variable', lift, isInline, finishing, exported, keepsInstance, left };
}

/** The factory makes the holder too, so nothing may use that afterwards. */
function fromHolder(analysis: Analysis, use: Node, result: Node, site: Node): Factory | undefined {
  const holder = bindingOf(use)!;
  const block = parentOf(statementOf(holder.declaration));
  const anchor = block && childHolding(block, site);
  if (!anchor || parentOf(holder.identifier) !== holder.declaration) return undefined;
  const lift = planLift(analysis, holder, { pinned: [use], firstBuild: 'stdio', result });
  if (isRefusal(lift) || lift.singleton || lift.outside.length > 1 || isSetUpAfterServing(lift, block, anchor))
    return undefined;
  return { kind: 'variable', lift, isInline: false, left: [] };
}

function fromImport(analysis: Analysis, server: Binding, served: Node, site: Node): Factory | undefined {
  const home = planExportedLift(analysis, server, site);
  const others = server.references.filter(use => use !== served);
  const working = others.filter(use => !canTakeHandle(analysis, site, use));
  const finishing = home && working.length > 0 ? finishingOf(analysis, server, working, site) : undefined;
  if (!home || (working.length > 0 && !finishing)) return undefined;
  const left = others.filter(use => !finishing?.pieces.some(piece => contains(piece, use)));
  return { kind: 'imported', server, home, finishing, left };
}

/** The statements on the way to the site, in blocks below `outer`, that add to the server with these uses. */
function finishingOf(analysis: Analysis, server: Binding, uses: Name[], site: Node, outer?: Node): SetUp | undefined {
  const gathered = gather(statementsBefore(site, outer), server, uses);
  if (isRefusal(gathered)) return undefined;
  const { statements, inside } = gathered;
  if (!statements.every(statement => hasOwnLines(statement) && meansTheSameAt(statement, site, inside)))
    return undefined;
  const setUp = planSetUp(analysis, statements, { inside });
  return isRefusal(setUp) ? undefined : setUp;
}

/** Whether some of the set-up comes after a statement that may lead to the site. */
function isSetUpAfterServing({ pieces }: Lift, block: Node, anchor: Node): boolean {
  const runs = (statement: Node): boolean =>
    statement.type !== 'ClassDeclaration' && evaluatedIn(statement).some(isInvocation);
  const usersOf = (statement: Node): Node[] =>
    declaredBy(statement).flatMap(({ references }) => references.flatMap(use => childHolding(block, use) ?? []));
  const starts = [...closure([anchor], usersOf)].filter(runs);
  const last = pieces.findLast(({ type }) => type !== 'FunctionDeclaration');
  return last !== undefined && starts.some(start => startOf(start) < startOf(last));
}
