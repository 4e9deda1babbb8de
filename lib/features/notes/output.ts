// Log lines that go astray: to a client that no longer gets them, or into the protocol stream.
import { groupBy } from '../../collections';
import { runtimeFiles, type Analysis } from '../../mcp/analysis';
import { handlerReach, reachOf, runsIn } from '../../mcp/reach';
import type { Serving } from '../../mcp/serving/serving';
import { servings, servingsOf } from '../../mcp/serving/servings';
import { observe, type Observation } from '../../rules/observation';
import { ancestorsOf, isMember, parentOf, startOf, statementOf, type Node } from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { LOGGING, STDOUT } from './rules';

const WRITES_TO_STDOUT = /^(console\.(log|info|debug|dir|table)|process\.stdout\.write)$/;

function firstInEachFile(nodes: Node[]): Node[] {
  return [...groupBy(nodes, fileOf).values()].flatMap(group => group.sort((a, b) => startOf(a) - startOf(b))[0] ?? []);
}

/** The helper's transport sends a session's messages with the call that is running. Nothing else has a stream for them. */
export function lostLoggingNotes(analysis: Analysis): Observation[] {
  const isLostOn = ({ transport, era, site, hasSessions }: Serving, call: Node): boolean => {
    const goesWithCall = site?.isMigrated && hasSessions && runsIn(handlerReach(analysis), call);
    return transport === 'http' && era !== '2025' && !goesWithCall;
  };
  const lost = analysis.flow.sdkCalls.filter(
    ({ name, owner, node }) =>
      name === 'sendLoggingMessage' &&
      servingsOf(analysis, [owner.site], node).some(serving => isLostOn(serving, node)),
  );
  const obstacle = 'Over HTTP, this message has no stream to go on, so it reaches no 2026-07-28 client.';
  return firstInEachFile(lost.map(({ node }) => node)).map(node => observe(LOGGING, node, obstacle));
}

/** Writes in handlers, and beside the statement that starts to serve. Others may belong to `--help` or another mode. */
export function stdoutNotes(analysis: Analysis): Observation[] {
  const { flow, handlers } = analysis;
  const overStdio = servings(analysis).filter(({ transport }) => transport === 'stdio');
  const files = overStdio.length > 0 ? runtimeFiles(analysis) : [];
  const writes = files
    .flatMap(file => file.calls)
    .filter(call => WRITES_TO_STDOUT.test(flow.globalName(call.callee) ?? ''));
  const isRedirected = files
    .flatMap(file => file.find('AssignmentExpression'))
    .some(({ left }) => isMember(left) && WRITES_TO_STDOUT.test(flow.globalName(left) ?? ''));
  if (writes.length === 0 || isRedirected) return [];

  const packageOf = (node: Node): unknown => analysis.project.packages.ownerOf(fileOf(node).path);
  const packages = new Set(overStdio.map(({ node }) => packageOf(node)));
  const served = handlers.filter(({ node }) => packages.has(packageOf(node)));
  const inHandlers = reachOf(
    analysis,
    served.flatMap(({ functions }) => functions),
  );
  const starts = new Set(overStdio.map(({ node }) => statementOf(node)));
  const blocks = new Set([...starts].map(parentOf));
  const isBesideStart = (write: Node): boolean =>
    (parentOf(write) === statementOf(write) && blocks.has(parentOf(statementOf(write)))) ||
    [...ancestorsOf(write)].some(ancestor => starts.has(ancestor));
  const harmful = writes.filter(write => runsIn(inHandlers, write) || isBesideStart(write));
  const obstacle = 'This writes to stdout, where a stdio client expects only protocol messages.';
  return firstInEachFile(harmful).map(node => observe(STDOUT, node, obstacle));
}
