// In v1, `listTools()` and its kin sent one request. In v2 they walk every page, up to 64, and they send nothing to a
// server that did not declare the capability. `request` still does what they did.
import { groupBy, words } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { moduleReferencesOf } from '../../sdk/module-references';
import { parseSpecifier } from '../../sdk/specifier';
import {
  ancestorsOf,
  closest,
  enclosingFunction,
  evaluatedIn,
  isEquality,
  keyOf,
  methodCallOn,
  parentOf,
  unwrap,
  type Call,
  type Node,
} from '../../source/ast';
import { fileOf, textOf } from '../../source/source-file';
import { usesIn } from '../context';
import { callsNamed, canChangeMethod, clientCalls, isAlsoCalled, mayShareClient, type ClientCall } from './calls';
import { isPlaceholder } from './write';

export const METHOD_OF_LIST = new Map([
  ['listTools', 'tools/list'],
  ['listPrompts', 'prompts/list'],
  ['listResources', 'resources/list'],
  ['listResourceTemplates', 'resources/templates/list'],
]);

export interface List extends ClientCall {
  /** `uncap`: the call stays, and its client may walk as many pages as the loop around it did. */
  action: 'request' | 'uncap' | 'mark' | 'keep';
}

export const lists = fact((analysis): List[] => {
  const { flow, files } = analysis;
  const calls = callsNamed(analysis, ...METHOD_OF_LIST.keys());
  if (calls.length === 0) return [];
  for (const { node } of calls) flow.trace(node);
  const paged = new Set(
    files
      .flatMap(file => (file.text.includes('nextCursor') ? usesIn(flow, file, words('nextCursor')) : []))
      .flatMap(({ subject }) => (subject ? flow.tracesOf(subject) : [])),
  );
  return calls.map(call => ({ ...call, action: actionFor(analysis, call, paged.has(call.node)) }));
});

const packagesOnV1 = fact(({ files, project }) => {
  const onV1 = files.filter(file => moduleReferencesOf(file).some(({ specifier }) => parseSpecifier(specifier)?.isV1));
  return new Set(onV1.map(({ path }) => project.packages.ownerOf(path)));
});

const untypedToolCalls = fact(({ files, flow }) =>
  files.flatMap(file => file.methodCallsNamed('callTool')).filter(call => flow.knownValuesOf(call.callee).length === 0),
);

/** Only `listTools` tells `callTool` which output schemas to check. */
export const feedsToolCalls = (analysis: Analysis, list: ClientCall): boolean =>
  list.name === 'listTools' &&
  (isAlsoCalled(analysis, list, 'callTool') ||
    untypedToolCalls(analysis).some(node => mayShareClient(analysis, list, { node, sites: [] })));

/** Whoever wrote the call for v2 may want every page from it. */
function reliesOnOneRequest(analysis: Analysis, { node, name }: ClientCall): boolean {
  const { path, text } = fileOf(node);
  if (!packagesOnV1(analysis).has(analysis.project.packages.ownerOf(path))) return false;
  // Few servers have no tools, so a catch around that list is for other failures unless it says otherwise.
  const mayBeMissing = name !== 'listTools' || /MethodNotFound|-32601/.test(text);
  return mayPassCursor(node) || (mayBeMissing && isTriedAlone(analysis, node));
}

function actionFor(analysis: Analysis, call: ClientCall, readsCursor: boolean): List['action'] {
  if (!feedsToolCalls(analysis, call) && canChangeMethod(analysis, call)) {
    return readsCursor || reliesOnOneRequest(analysis, call) ? 'request' : 'keep';
  }
  if (!readsCursor) return 'keep';
  return takesEveryPage(analysis.flow, call.node) ? 'uncap' : 'mark';
}

function mayPassCursor({ arguments: [params] }: Call): boolean {
  if (!params || isPlaceholder(params)) return false;
  const literal = unwrap(params);
  return literal.type !== 'ObjectExpression' || literal.properties.some(each => (keyOf(each) ?? 'cursor') === 'cursor');
}

const attemptAround = (node: Node): Node | undefined =>
  ancestorsOf(node).find(ancestor => {
    const owner = parentOf(ancestor);
    const isCaught = owner?.type === 'TryStatement' && owner.block === ancestor && !!owner.handler;
    return isCaught && enclosingFunction(ancestor) === enclosingFunction(node);
  });

const callsByAttempt = fact(analysis => groupBy(clientCalls(analysis), ({ node }) => attemptAround(node)));

/** Whether code waits for this very call to fail, as it did with a server that has no such list. */
function isTriedAlone(analysis: Analysis, call: Call): boolean {
  const attempt = attemptAround(call);
  if (methodCallOn(call, 'catch') || (attempt && callsByAttempt(analysis).get(attempt)?.length === 1)) return true;
  return ancestorsOf(call)
    .slice(0, 2)
    .some(outer => {
      const isSettled =
        outer.type === 'CallExpression' && analysis.flow.globalName(outer.callee) === 'Promise.allSettled';
      return isSettled || keyOf(outer) === 'rejects';
    });
}

const isLoop = (node: Node): node is Node => /^(DoWhile|While|For)Statement$/.test(node.type);

/** Whether the call is in a loop that ends only when there is no cursor, so that one page of everything suits it too. */
function takesEveryPage(flow: Flow, call: Call): boolean {
  const loop = closest(call, isLoop) ?? loopAfter(flow, call);
  if (!loop) return false;
  const isCursor = (test: Node): boolean => {
    const inner = unwrap(test);
    if (inner.type === 'UnaryExpression') return isCursor(inner.argument);
    if (isEquality(inner)) return isCursor(inner.left);
    if (inner.type === 'BooleanLiteral') return true;
    return /cursor$/i.test(textOf(inner)) && flow.tracesOf(inner).includes(call);
  };
  const exits = evaluatedIn(loop).filter(({ type }) => type === 'BreakStatement' || type === 'ReturnStatement');
  const conditions = [loop, ...exits.map(exit => closest(exit, node => node.type === 'IfStatement'))];
  return conditions.every(each => each !== undefined && 'test' in each && (!each.test || isCursor(each.test)));
}

/** The loop that goes on from a first page that was fetched before it. */
function loopAfter(flow: Flow, call: Call): Node | undefined {
  const scope = enclosingFunction(call)?.body ?? ancestorsOf(call).at(-1)!;
  return evaluatedIn(scope).find(
    node => node.type === 'WhileStatement' && evaluatedIn(node.test).some(part => flow.tracesOf(part).includes(call)),
  );
}
