// Which code can be handed the errors of a request that this process sends.
import { words } from '../../collections';
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import { bodyOf, calledBy, reachOf, runsIn } from '../../mcp/reach';
import { descendantsOf, isCall, calledMember, methodName, parentOf, rootOf, userOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import { kindOfCode } from './codes';

const REQUESTS_TO_CLIENT = words('request createMessage elicitInput listRoots ping sendRequest send requestSampling');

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
      owner.role === 'client' || (/^(server|context|mcpReq)$/.test(owner.role) && REQUESTS_TO_CLIENT.has(name)),
  );
  const made = files
    .flatMap(file => file.find('NewExpression'))
    .filter(({ arguments: [code] }) => code && kindOfCode(flow, code) === 'local' && !goesIntoReply(analysis, code));
  return new Set([...requests.map(({ node }) => node), ...made]);
});

const packagesThatSend = fact(analysis => {
  const outsideTests = [...failingCalls(analysis)].filter(node => !isInTest(analysis, node));
  return new Set(outsideTests.map(node => analysis.project.packages.ownerOf(fileOf(node).path)));
});

/** The code whose failure a `catch` clause or a `.catch` callback names by this variable. */
function attemptOf(error: Node): Node | undefined {
  const scope = bindingOf(rootOf(error))?.scope;
  const owner = scope && (scope.type === 'CatchClause' ? parentOf(scope) : userOf(scope));
  if (owner?.type === 'TryStatement') return scope?.type === 'CatchClause' ? owner.block : undefined;
  return isCall(owner) && methodName(owner) === 'catch' ? calledMember(owner)?.object : undefined;
}

export function mayComeFromRequest(analysis: Analysis, error: Node): boolean {
  const { project } = analysis;
  const { path } = fileOf(error);
  const attempt = attemptOf(error);
  if (!attempt) {
    return (
      project.surroundingsOf(path).side === 'client' || packagesThatSend(analysis).has(project.packages.ownerOf(path))
    );
  }
  const failing = failingCalls(analysis);
  const nodes = descendantsOf(attempt);
  if (nodes.some(node => failing.has(node))) return true;
  if (project.surroundingsOf(path).side === 'client' && nodes.some(node => node.type === 'AwaitExpression'))
    return true;
  if (failing.size === 0) return false;
  const reached = [...reachOf(analysis, calledBy(analysis, nodes))];
  return reached.some(owner => bodyOf(analysis, owner).some(node => failing.has(node)));
}
