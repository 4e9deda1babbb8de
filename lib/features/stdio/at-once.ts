// A server that never waits has written each reply before it sees the end of its input.
import type * as t from '@babel/types';
import { words } from '../../collections';
import { Unknown } from '../../flow/unknown';
import { fact, isInTest, runtimeFiles, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { isCall, returnedBy, unwrap, type Node } from '../../source/ast';
import type { SourceFile } from '../../source/source-file';

/** Ways to give the SDK a callback that is not among the handlers. */
const OTHER_CALLBACKS = words(
  'completable complete fallbackRequestHandler refine superRefine check transform preprocess update use',
);

function givesLiteral(flow: Flow, callback: Node, seen = new Set<t.Function>()): boolean {
  const isLiteral = (node: Node): boolean => {
    const value = unwrap(node);
    if (value.type === 'ConditionalExpression') return isLiteral(value.consequent) && isLiteral(value.alternate);
    return value.type === 'ObjectExpression' || (isCall(value) && givesLiteral(flow, value.callee, seen));
  };
  const functions = flow.allFunctionsOf(callback);
  if (functions instanceof Unknown || functions.length === 0) return false;
  return functions.every(fn => seen.has(fn) || (seen.add(fn) && returnedBy(fn).every(isLiteral)));
}

function mayWait(file: SourceFile): boolean {
  const properties = file.propertiesNamed(OTHER_CALLBACKS).filter(({ type }) => type.startsWith('Object'));
  return (
    file.find('ForOfStatement').some(loop => loop.await) ||
    file.bindingsNamed('completable').length > 0 ||
    file.membersNamed(OTHER_CALLBACKS).length + properties.length > 0
  );
}

const waitsOnlyByAwait = fact(analysis => {
  const handlers = analysis.handlers.filter(({ node }) => !isInTest(analysis, node));
  return (
    handlers.length > 0 &&
    handlers.every(({ callback }) => callback && givesLiteral(analysis.flow, callback)) &&
    !runtimeFiles(analysis).some(mayWait)
  );
});

/** For a site whose set-up is in sight, as that of a factory is. */
export const answersAtOnce = (analysis: Analysis, site: Node): boolean =>
  runtimeFiles(analysis).every(file =>
    file.find('AwaitExpression').every(({ argument }) => unwrap(argument) === site),
  ) && waitsOnlyByAwait(analysis);
