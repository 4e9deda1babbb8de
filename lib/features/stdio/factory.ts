// Finds a function that gives a new server like the one that is connected.
import { closure } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { isInvocation, runnerOf } from '../../mcp/reach';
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
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding, type Name } from '../../source/bindings';
import { fileOf, isMultiline } from '../../source/source-file';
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
  closeCallOn,
  closeGuardedBy,
  isClosed,
  type FieldLift,
  type Lift,
  type SetUp,
} from '../factory';
import { planExportedLift, type ExportedLift } from './imported-server';
import { ownFactoryOf } from './own-factory';
import { statementLedBy } from './promise-use';

/** `closes` are the calls of `close` that the factory's server is out of reach of. */
export type Factory = { closes: Call[] } & (
  | { kind: 'expression'; setUp: SetUp; creation: Node; statement?: Node }
  /** With `isInline` the lift is one call, which needs no function around it. `finishing` stands nearer to the site. */
  | { kind: 'variable'; lift: Lift; isInline: boolean; finishing?: SetUp }
  | { kind: 'imported'; server: Binding; home: ExportedLift; finishing?: SetUp }
  | { kind: 'field'; lift: FieldLift }
);

/** `site` is the call that takes `server`. Nothing if no factory is shown to be safe. */
export function factoryFor(analysis: Analysis, server: Node, site: Node): Factory | undefined {
  const inner = unwrap(server);
  const variable = bindingOf(inner);
  if (variable?.kind === 'module') return fromImport(analysis, variable, inner, site);
  if (variable) return fromVariable(analysis, variable, inner, site);
  if (isInvocation(unwrapAwait(server))) return fromExpression(analysis, unwrapAwait(server), site);
  if (!isMember(inner) || inner.object.type !== 'ThisExpression') return undefined;
  const lift = planFieldLift(analysis, inner, use => isClosed(use) || closeGuardedBy(use) !== undefined);
  if (!isRefusal(lift)) return { kind: 'field', lift, closes: closeCallsOn(lift.outside) };
  const setUp = ownFactoryOf(analysis, inner);
  return setUp && { kind: 'expression', setUp, creation: setUp.pieces[0]!, closes: [] };
}

export function piecesOf(factory: Factory): Node[] {
  if (factory.kind === 'expression') return factory.setUp.pieces;
  if (factory.kind === 'imported') return factory.finishing?.pieces ?? [];
  return [...factory.lift.pieces, ...((factory.kind === 'variable' && factory.finishing?.pieces) || [])];
}

const closeCallsOn = (uses: Node[]): Call[] => uses.flatMap(use => closeCallOn(use) ?? []);

/** Whether it reads well when it is written twice, once as a statement. */
const canBeRepeated = (creation: Node): boolean => creation.type === 'CallExpression' && !isMultiline(creation);

function fromExpression(analysis: Analysis, creation: Node, site: Node): Factory | undefined {
  const statement = statementLedBy(site);
  const firstBuild =
    statement && fileOf(statement).startsLine(statement) && canBeRepeated(creation) ? 'stdio' : undefined;
  const setUp = planSetUp(analysis, [creation], { inside: new Set(), firstBuild });
  if (isRefusal(setUp) || setUp.isAsync || (setUp.hoisted.length > 0 && !statement)) return undefined;
  if (!givesNewServer(analysis, setUp.region, creation)) return undefined;
  return { kind: 'expression', setUp, creation, statement, closes: [] };
}

function fromVariable(analysis: Analysis, server: Binding, served: Node, site: Node): Factory | undefined {
  const block = parentOf(parentOf(server.declaration) ?? server.declaration);
  const anchor = block && childHolding(block, site);
  if (!anchor) return undefined;
  const nearSite = server.references.filter(use => use !== served && contains(anchor, use) && !isClosed(use));
  const lift = planLift(analysis, server, { pinned: [served, ...nearSite], mayStay: isClosed, firstBuild: 'stdio' });
  if (isRefusal(lift) || isSetUpAfterServing(lift, block, anchor)) return undefined;

  const finishing = nearSite.length > 0 ? finishingOf(analysis, server, nearSite, site, block) : undefined;
  if (nearSite.length > 0 && !finishing) return undefined;
  const finished = new Set(finishing?.pieces.flatMap(descendantsOf));
  const left = lift.outside.filter(use => !finished.has(use));
  return { kind: 'variable', lift, isInline: isOneCall(analysis, lift, site), finishing, closes: closeCallsOn(left) };
}

function fromImport(analysis: Analysis, server: Binding, served: Node, site: Node): Factory | undefined {
  const home = planExportedLift(analysis, server, site);
  const others = server.references.filter(use => use !== served);
  const working = others.filter(use => !isClosed(use));
  const finishing = home && working.length > 0 ? finishingOf(analysis, server, working, site) : undefined;
  if (!home || (working.length > 0 && !finishing)) return undefined;
  const left = others.filter(use => !finishing?.pieces.some(piece => contains(piece, use)));
  return { kind: 'imported', server, home, finishing, closes: closeCallsOn(left) };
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

function isOneCall({ flow }: Analysis, lift: Lift, site: Node): boolean {
  const { pieces, creation, server, isArrow, region, needsFirstBuild } = lift;
  const [declaration, ...others] = pieces;
  if (others.length > 0 || declaration?.type !== 'VariableDeclaration' || declaration.declarations.length > 1)
    return false;
  const call = unwrapAwait(creation);
  const type = annotationOf(server.identifier);
  // The runner removes only the SDK's imports that an edit leaves unused.
  const keepsNamesUsed = !type || (type.type === 'TSTypeReference' && flow.sdkName(type.typeName) !== undefined);
  const keepsNarrowing = !isArrow || runnerOf(creation) === runnerOf(site);
  const isShort = needsFirstBuild ? canBeRepeated(call) : call.type === 'CallExpression' || !isMultiline(call);
  const isPlain =
    isInvocation(call) && !evaluatedIn(call).some(node => node.type === 'AwaitExpression' && region.has(node));
  return isPlain && isShort && keepsNamesUsed && keepsNarrowing && meansTheSameAt(creation, site);
}
