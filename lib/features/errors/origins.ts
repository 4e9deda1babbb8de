// Which code can be handed the errors of a request that this process sends.
import { words } from '../../collections';
import { fact, isInTest, packageOf, type Analysis } from '../../mcp/analysis';
import { calledBy, invocationsIn, reachOf, runsIn } from '../../mcp/reach';
import { descendantsOf, isCall, calledMember, methodName, parentOf, rootOf, userOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import { originsOf } from '../context';
import { kindOfCode } from './codes';

const REQUESTS_TO_CLIENT = words('request createMessage elicitInput listRoots ping sendRequest send requestSampling');
const LOCAL_METHODS = /^(close|set\w+Handler|get(Server\w+|Instructions|ProtocolEra)|registerCapabilities)$/;

const replyingCode = fact(analysis => {
  const functions = analysis.handlers.filter(({ kind }) => kind !== 'tool').flatMap(handler => handler.functions);
  return reachOf(analysis, functions);
});

/** Whether the code of an error thrown here is sent to the other side. McpServer turns a tool's errors into results. */
export const goesIntoReply = (analysis: Analysis, node: Node): boolean => runsIn(replyingCode(analysis), node);

/** The calls that can time out or lose their connection, and the places that make such an error themselves. */
const failingCalls = fact((analysis): Set<Node> => {
  const { flow, files } = analysis;
  const requests = flow.sdkCalls.filter(
    ({ owner, name }) =>
      (owner.role === 'client' && !LOCAL_METHODS.test(name)) ||
      (/^(server|context|mcpReq)$/.test(owner.role) && REQUESTS_TO_CLIENT.has(name)),
  );
  const made = files
    .flatMap(file => file.find('NewExpression'))
    .filter(({ arguments: [code] }) => code && kindOfCode(flow, code) === 'local' && !goesIntoReply(analysis, code));
  return new Set([...requests.map(({ node }) => node), ...made]);
});

const packagesThatSend = fact(analysis => {
  const outsideTests = [...failingCalls(analysis)].filter(node => !isInTest(analysis, node));
  return new Set(outsideTests.map(node => packageOf(analysis, node)));
});

/** The code whose failure a `catch` clause or a `.catch` callback names by this variable. */
function attemptOf(error: Node): Node | undefined {
  const scope = bindingOf(rootOf(error))?.scope;
  const owner = scope && (scope.type === 'CatchClause' ? parentOf(scope) : userOf(scope));
  if (owner?.type === 'TryStatement') return scope?.type === 'CatchClause' ? owner.block : undefined;
  return isCall(owner) && methodName(owner) === 'catch' ? calledMember(owner)?.object : undefined;
}

/** The attempts whose errors get here, through helpers too, and whether others may. */
function attemptsBehind({ flow }: Analysis, error: Node): { attempts: Node[]; isComplete: boolean } {
  const origins = originsOf(flow, rootOf(error), origin => attemptOf(origin) !== undefined);
  const sources = origins.filter(origin => attemptOf(origin) ?? originsOf(flow, origin).length === 1);
  const attempts = sources.flatMap(source => attemptOf(source) ?? attemptsCaughtBy(source));
  return { attempts, isComplete: sources.length > 0 && sources.every(attemptOf) };
}

/** For the parameter of a function that is given to `.catch` by its name. */
function attemptsCaughtBy(parameter: Node): Node[] {
  const fn = parentOf(parameter);
  const name = fn?.type === 'FunctionDeclaration' ? fn.id : fn && userOf(fn);
  const variable = name?.type === 'VariableDeclarator' ? name.id : name;
  const calls = (bindingOf(variable ?? undefined)?.references ?? []).flatMap(reference => userOf(reference) ?? []);
  return calls.flatMap(call => (methodName(call) === 'catch' ? [calledMember(call)!.object] : []));
}

function requestsIn(analysis: Analysis, attempt: Node): Node[] {
  const failing = failingCalls(analysis);
  if (failing.size === 0) return [];
  const nodes = descendantsOf(attempt);
  const reached = [...reachOf(analysis, calledBy(analysis, nodes))];
  return [nodes, ...reached.map(invocationsIn)].flatMap(part => part.filter(node => failing.has(node)));
}

/** The requests that are seen to fail into this error. */
export const requestsBehind = (analysis: Analysis, error: Node): Node[] =>
  attemptsBehind(analysis, error).attempts.flatMap(attempt => requestsIn(analysis, attempt).filter(isCall));

export function mayComeFromRequest(analysis: Analysis, error: Node): boolean {
  const { project } = analysis;
  const { path } = fileOf(error);
  const isInClient = project.surroundingsOf(path).side === 'client';
  const { attempts, isComplete } = attemptsBehind(analysis, error);
  const mayFail = (attempt: Node): boolean =>
    (isInClient && descendantsOf(attempt).some(({ type }) => type === 'AwaitExpression')) ||
    requestsIn(analysis, attempt).length > 0;
  if (attempts.some(mayFail)) return true;
  return !isComplete && (isInClient || packagesThatSend(analysis).has(project.packages.ownerOf(path)));
}
