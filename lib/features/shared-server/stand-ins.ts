// A shared server that can have no factory stays as it is, and each connection gets a stand-in that uses its handlers.
import { fact, inSamePackage, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { isServer } from '../../mcp/flow/values';
import { bodyOf, isWrittenIn, reachOf, runnerOf, type Runnable } from '../../mcp/reach';
import { SET_UP_METHODS } from '../../mcp/repeatable';
import { methodCalls, type MethodCall } from '../../mcp/serving/blocker';
import { carries } from '../../mcp/serving/connections';
import { reaches } from '../../mcp/serving/servings';
import { sseSites } from '../../mcp/serving/sse-sites';
import { isWaived } from '../../rules/markers';
import { moduleReferencesOf } from '../../sdk/module-references';
import {
  assignmentTo,
  calledMember,
  contains,
  descendantsOf,
  enclosingFunction,
  isBlock,
  isMember,
  isReference,
  parentOf,
  statementOf,
  unwrap,
  type Node,
} from '../../source/ast';
import { fileOf, textOf } from '../../source/source-file';
import { closeCallOn, refuse, type Refusal } from '../factory';
import { isInFirstTimeOnly } from '../sessions';
import { SHARED_SERVER } from './rules';
import { concernsConnection, sharedUses, type Route, type SharedUse } from './shared-uses';

const ASKS = /^(elicitInput|createMessage|listRoots|sendRequest)$/;

const nodeImports = fact(analysis =>
  runtimeFiles(analysis).filter(file =>
    moduleReferencesOf(file).some(({ specifier }) => /^node:|^@hono\/node-server/.test(specifier)),
  ),
);

/** The route that gets a stand-in, or why it cannot. Nothing if a stand-in is out of the question for this run. */
export function planStandIn(analysis: Analysis, use: SharedUse): Route | Refusal | undefined {
  const { serving, connection, transport } = use;
  const { call, server } = connection;
  const { project, flow } = analysis;
  // A worker may have no AsyncLocalStorage.
  const isOnNode =
    !serving.site?.isWeb || nodeImports(analysis).some(({ program }) => inSamePackage(analysis, program, call));
  if (!project.isWhole || !project.canEdit(fileOf(call).path) || !isOnNode || isWaived(call, SHARED_SERVER)) return;
  // One transport for all requests gets its stand-ins from `connectEachRequest`.
  if (transport) return undefined;
  const isPlain = call.type === 'CallExpression' && server.type !== 'Super' && !carries(connection, 'stdioTransport');
  const isOwnSdk = connection.servers.length > 0 && flow.unknownsOf(server).every(({ cause }) => cause === 'caller');
  if (!isPlain || !isOwnSdk) return undefined;

  const mentions = mentionsOf(use);
  const ownClose = mentions.map(closeCallOn).find(close => close && flow.calleesOf(close).length > 0);
  if (ownClose) return refuse(ownClose, 'does more than close a connection');
  return obstacleTo(analysis, use) ?? { ...use, transport, mentions };
}

/** The receiver of `connect`, and each `server.close()` or `server.onclose = ...` in its block. */
function mentionsOf({ connection }: SharedUse): Node[] {
  const receiver = unwrap(connection.server);
  const block = parentOf(statementOf(receiver));
  const isOwnBlock = isBlock(block) && enclosingFunction(statementOf(receiver)) === enclosingFunction(receiver);
  if (!isOwnBlock || !isReference(receiver)) return [receiver];
  const isSame = (node: Node): boolean => node.type === receiver.type && textOf(node) === textOf(receiver);
  return [receiver, ...descendantsOf(block).filter(node => isSame(node) && concernsConnection(node))];
}

/** What counts on there being one connection at a time, or on all of them being one. */
function obstacleTo(analysis: Analysis, use: SharedUse): Refusal | undefined {
  const { flow } = analysis;
  const { serving } = use;
  const mentions = [use, ...sharedUses(analysis)].flatMap(mentionsOf);
  const calls = methodCalls(analysis).filter(
    ({ call, role, servers }) =>
      role !== 'client' &&
      !role.endsWith('Transport') &&
      reaches(analysis, serving, servers, call) &&
      !mentions.some(mention => closeCallOn(mention) === call),
  );
  const scope = scopeOf(analysis, use);
  const isInRoute = (node: Node): boolean => isWrittenIn(scope, node) && !isMaking(analysis, use, node);

  const sets = [...scope]
    .flatMap(bodyOf)
    .filter(isMember)
    .filter(
      member =>
        assignmentTo(member) &&
        flow.is(member.object, 'mcpServer', 'server') &&
        !mentions.some(mention => contains(member, mention)),
    );
  const change = [...calls.filter(isSetUp).map(({ call }) => call), ...sets].find(isInRoute);
  if (change) return refuse(change, 'changes it for one request');

  const isFromRecord = (call: Node): boolean =>
    flow
      .keepersOf(calledMember(call)?.object ?? call, isServer)
      .some(keeper => !('identifier' in keeper) && /^(map|list)$/.test(keeper.kind));
  const close = calls.find(({ call, name }) => name === 'close' && (isInRoute(call) || isFromRecord(call)));
  if (close) return refuse(close.call, 'closes it for one request');

  const late = calls.find(({ name }) => (serving.hasSessions ? name === 'sendResourceUpdated' : ASKS.test(name)));
  return late && refuse(late.call, 'needs a connection that outlasts the request');
}

const isSetUp = ({ name }: MethodCall): boolean => SET_UP_METHODS.has(name) && name !== 'getCapabilities';

function scopeOf(analysis: Analysis, { serving, connection }: SharedUse): Set<Runnable> {
  const site = serving.site ?? sseSites(analysis).find(({ connections }) => connections.includes(connection));
  return site?.scope ?? new Set();
}

/** Whether the node belongs to the building of a server that the first request asks for. */
function isMaking(analysis: Analysis, { connection }: SharedUse, node: Node): boolean {
  const runner = runnerOf(node);
  const makers = connection.servers.flatMap(site => (site && runnerOf(site)) || []);
  const ofItsOwn = makers.filter(maker => !contains(maker, connection.call));
  return (
    [...reachOf(analysis, ofItsOwn)].some(maker => contains(maker, node)) ||
    (!!runner && isInFirstTimeOnly(node, runner))
  );
}
