// Set-up that may fail, or that prepares something on first use, can go into a factory if that still runs at start-up.
import { compiledAsyncBody } from '../../flow/builtins';
import { fact, type Analysis } from '../../mcp/analysis';
import { effectOf } from '../../mcp/effects';
import { isServer } from '../../mcp/flow/values';
import { doesOnlyLog } from '../../mcp/logging';
import { isInvocation } from '../../mcp/reach';
import { isMockCall, moduleReferencesOf } from '../../sdk/module-references';
import { parseSpecifier } from '../../sdk/specifier';
import {
  calledMember,
  evaluatedIn,
  isBlock,
  isCall,
  isFunction,
  literalText,
  methodName,
  type Call,
  type Node,
} from '../../source/ast';
import type { Editor } from '../../source/editor';
import { fileOf } from '../../source/source-file';

/** A factory runs at most twice for stdio, and without end for HTTP. */
export type FirstBuild = 'stdio' | 'http';

/** The lines that build a server only for what that does at start-up. */
export const printFirstBuild = ({ style }: Editor, call: string): string[] => [
  '// Run the set-up once now, so that it takes effect, or fails, at start-up.',
  call + style.semicolon,
];

export const isExit = ({ flow }: Analysis, node: Node): boolean =>
  isCall(node) && flow.globalName(node.callee) === 'process.exit';

/** The paths that a test imports which mocks the SDK's server. */
const watchedPaths = fact(({ files, project }) => {
  const mocksServer = (call: Call): boolean =>
    isMockCall(call) && /^server(\/mcp)?$/.test(parseSpecifier(literalText(call.arguments[0]))?.module ?? '');
  const tests = files.filter(({ path, calls }) => project.isTest(path) && calls.some(mocksServer));
  const targets = tests.flatMap(test =>
    moduleReferencesOf(test).flatMap(({ specifier }) => project.resolve(test.path, specifier) ?? []),
  );
  return new Set(targets.flatMap(target => ('path' in target ? target.path : [])));
});

/** Such a test looks for handlers on its mock without sending a message, so only a build at start-up puts them there. */
export const isWatchedByTest = (analysis: Analysis, piece: Node): boolean =>
  watchedPaths(analysis).has(fileOf(piece).path);

/** A later build could then read other files than the first did. */
const changesDirectory = fact(({ files }) =>
  files.some(({ calls }) => calls.some(call => methodName(call) === 'chdir')),
);

/** Whether the node does no harm in a later build, once it has been through the first. */
export function isSettledByFirstBuild(analysis: Analysis, node: Node, transport: FirstBuild): boolean {
  if (node.type === 'ThrowStatement') return true;
  if (transport === 'http' || !isInvocation(node)) return false;
  if (effectOf(analysis.flow, node).kind === 'checks') return !changesDirectory(analysis);
  return isExit(analysis, node) || exitsOnSignal(analysis, node);
}

/** `process.on('SIGINT', ...)` with a listener that logs, closes the server and exits. A second one adds nothing. */
function exitsOnSignal(analysis: Analysis, call: Node): boolean {
  const { flow } = analysis;
  if (!isCall(call) || !/^process\.(on|once)$/.test(flow.globalName(call.callee) ?? '')) return false;
  const [signal, listener] = call.arguments;
  if (!/^SIG(INT|TERM|HUP)$/.test(literalText(signal) ?? '') || !isFunction(listener)) return false;
  const compiled = compiledAsyncBody(listener.body);
  const { body } = isFunction(compiled) ? compiled : listener;
  const last = isBlock(body) ? body.body.at(-1) : body;
  if (!last || !isExit(analysis, last.type === 'ExpressionStatement' ? last.expression : last)) return false;
  const closesServer = (node: Node): boolean =>
    methodName(node) === 'close' &&
    flow.calleesOf(node).length === 0 &&
    flow.knownValuesOf(calledMember(node)?.object).some(isServer);
  const others = evaluatedIn(body).filter(node => !isExit(analysis, node) && !closesServer(node));
  return doesOnlyLog(flow, others);
}
