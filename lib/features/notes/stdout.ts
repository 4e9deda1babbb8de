import { isInTest, packageOf, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { callsTo } from '../../mcp/calls-to';
import { reachOf, runsIn } from '../../mcp/reach';
import { servings } from '../../mcp/serving/servings';
import { ancestorsOf, isCall, isMember, parentOf, statementOf, type Node } from '../../source/ast';
import { defineFinder, type Found } from '../../transform/finder';
import { firstInEachFile } from './first-in-file';

const WRITES_TO_STDOUT = /^(console\.(log|info|debug|dir|table)|process\.stdout\.write)$/;

export const STDOUT = defineFinder({
  id: 'stdout',
  level: 'note',
  summary: 'A stdio server writes to stdout, which corrupts the protocol stream.',
  step: 'Write to stderr instead, for example with console.error.',
  find: writesToStdout,
});

/** Writes in handlers, and beside the statement that starts to serve. Others may belong to `--help` or another mode. */
function writesToStdout(analysis: Analysis): Found<never>[] {
  const { flow, handlers } = analysis;
  const overStdio = servings(analysis).filter(({ transport }) => transport === 'stdio');
  if (overStdio.length === 0) return [];
  const writes = callsTo(
    analysis,
    callee => callee.kind === 'import' && /^(console|(process\.)?stdout)\./.test(callee.name),
  ).filter(
    call => isCall(call) && !isInTest(analysis, call) && WRITES_TO_STDOUT.test(flow.globalName(call.callee) ?? ''),
  );
  if (writes.length === 0) return [];
  const isRedirected = runtimeFiles(analysis)
    .flatMap(file => file.find('AssignmentExpression'))
    .some(({ left }) => isMember(left) && WRITES_TO_STDOUT.test(flow.globalName(left) ?? ''));
  if (isRedirected) return [];

  const packages = new Set(overStdio.map(({ node }) => packageOf(analysis, node)));
  const served = handlers.filter(({ node }) => packages.has(packageOf(analysis, node)));
  const inHandlers = reachOf(
    analysis,
    served.flatMap(({ functions }) => functions),
  );
  const starts = new Set(overStdio.map(({ node }) => statementOf(node)));
  const blocks = new Set([...starts].map(parentOf));
  const isBesideStart = (write: Node): boolean =>
    (parentOf(write) === statementOf(write) && blocks.has(parentOf(statementOf(write)))) ||
    ancestorsOf(write).some(ancestor => starts.has(ancestor));
  const harmful = writes.filter(write => runsIn(inHandlers, write) || isBesideStart(write));
  const obstacle = 'This writes to stdout, where a stdio client expects only protocol messages.';
  return firstInEachFile(harmful).map(node => ({ node, obstacle }));
}
