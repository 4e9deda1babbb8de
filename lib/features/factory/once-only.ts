// One-time work in the project's own factory stays where it is, behind a flag. The build at start-up then does it.
import type * as t from '@babel/types';
import { isInTest, type Analysis } from '../../mcp/analysis';
import { effectOf } from '../../mcp/effects';
import { isServer } from '../../mcp/flow/values';
import { isInvocation } from '../../mcp/reach';
import { Region } from '../../mcp/repeatable';
import {
  contains,
  descendantsOf,
  enclosingFunction,
  evaluatedIn,
  isBlock,
  isFunction,
  isReference,
  methodName,
  parametersOf,
  statementOf,
  type Invocation,
  type Node,
} from '../../source/ast';
import type { Binding } from '../../source/bindings';
import type { Editor } from '../../source/editor';
import { fileOf } from '../../source/source-file';
import { callsOf, excludeEachOther } from './callers';
import { readOfChangeIn } from './later-changes';
import { hasOwnLines, runsOf, type Run } from './moved-code';
import { bindingsIn } from './names';
import { statementsBefore } from './statements-before';

export interface OnceOnly {
  /** A function at the top of a module, which makes the server. */
  maker: t.Function;
  run: Run;
}

/** The function that the pieces call for their server, and that call. */
function makerIn(analysis: Analysis, pieces: Node[]): { maker: t.Function; call: Invocation } | undefined {
  const { flow } = analysis;
  for (const call of pieces.flatMap(evaluatedIn).filter(isInvocation)) {
    const [maker, ...others] = flow.calleesOf(call);
    if (!maker || others.length > 0 || pieces.some(piece => contains(piece, maker))) continue;
    const isMadeThere = flow
      .knownValuesOf(call)
      .some(value => isServer(value) && value.site && contains(maker, value.site));
    if (isMadeThere && maker.type !== 'ClassMethod' && !enclosingFunction(maker)) return { maker, call };
  }
  return undefined;
}

/** It is not waited for, and does nothing but send. So it leaves no trace on the server whose names it uses. */
function onlySends(analysis: Analysis, statement: Node): boolean {
  const sends = (node: Node): boolean =>
    isInvocation(node) &&
    (/^(asks|tells)$/.test(effectOf(analysis.flow, node).kind) || methodName(node) === 'getClientVersion');
  const waits = evaluatedIn(statement).some(({ type }) => type === 'AwaitExpression');
  return !waits && !new Region(analysis, [statement]).oneTimeWork(sends);
}

/** A library may change the environment or the disk, and a later build would then read what the first did not. */
function readsSurroundings({ flow }: Analysis, node: Node): boolean {
  const { module = '', name = '' } = flow.importOf(node) ?? {};
  return /^(node:)?fs\b/.test(module) || /^(process\.)?(env|cwd)\b/.test(name);
}

/** Whether it is a parameter that gets the same value, or the very same object, in each build. */
function isSameInEachBuild({ kind, scope, identifier, writes }: Binding, call: Invocation, region: Region): boolean {
  const position =
    kind === 'param' && isFunction(scope) && !enclosingFunction(scope) ? parametersOf(scope).indexOf(identifier) : -1;
  const given = writes.length === 0 ? call.arguments[position] : undefined;
  if (!given || !region.has(given)) return given !== undefined;
  return isReference(given) && bindingsIn(given).every(binding => !region.makes(binding));
}

/** `isWork` picks the one-time work of `region` that nothing else accounts for. */
export function onceOnlyIn(
  analysis: Analysis,
  pieces: Node[],
  region: Region,
  isWork: (statement: Node) => boolean,
): OnceOnly | undefined {
  const { maker, call } = makerIn(analysis, pieces) ?? {};
  if (!maker || !call || !isBlock(maker.body) || !analysis.project.canEdit(fileOf(maker).path)) return undefined;
  const statements = maker.body.body.filter(isWork);
  const [run, ...otherRuns] = runsOf(statements);
  const canBeSkipped = (statement: Node): boolean =>
    /^(Expression|If)Statement$/.test(statement.type) &&
    hasOwnLines(statement) &&
    !descendantsOf(statement).some(({ type }) => type === 'ThisExpression') &&
    !evaluatedIn(statement).some(node => node.type === 'ReturnStatement' || isVar(node));
  const calls = callsOf(analysis, maker);
  if (!run || otherRuns.length > 0 || !calls || !statements.every(canBeSkipped)) return undefined;
  // The flag is declared above the function, which code further up could call all the same.
  if (new Region(analysis, statementsBefore(statementOf(maker))).has(maker.body)) return undefined;

  const isOwn = (binding: Binding, statement: Node): boolean =>
    contains(maker, binding.identifier) &&
    !contains(statement, binding.identifier) &&
    !isSameInEachBuild(binding, call, region);
  const usesOwnNames = statements.some(statement => bindingsIn(statement).some(binding => isOwn(binding, statement)));
  const others = calls.filter(other => other !== call);
  if (statements.every(statement => onlySends(analysis, statement))) {
    const runtime = others.filter(other => !isInTest(analysis, other));
    // Without such names the flag would let a later run give the other callers a factory too.
    const isAlone = runtime.every(other => usesOwnNames && excludeEachOther(analysis, call, other));
    return isAlone ? { maker, run } : undefined;
  }
  const earlier = statementsBefore(statements[0]!);
  const isSeenEarlier =
    new Region(analysis, earlier).nodes.some(node => readsSurroundings(analysis, node)) ||
    readOfChangeIn(analysis, statements, earlier, region) !== undefined;
  return usesOwnNames || others.length > 0 || isSeenEarlier ? undefined : { maker, run };
}

const isVar = (node: Node): boolean => node.type === 'VariableDeclaration' && node.kind === 'var';

export function writeOnceOnly(edit: Editor, { maker, run: { start, end, statements } }: OnceOnly): void {
  const { file, style } = edit;
  const flag = edit.freeName('hasStarted', 'hasBuiltServer');
  const indent = file.indentOf(statements[0]!);
  const inner = indent + style.indent;
  edit.insertAbove(statementOf(maker), `let ${flag} = false${style.semicolon}\n`);
  const head = ['// serveStdio may build the server again, and this has to run once.', `if (!${flag}) {`];
  edit.insertAt(start, `${head.map(line => indent + line).join('\n')}\n${inner}${flag} = true${style.semicolon}\n`);
  edit.reindent(start, end, indent, inner);
  edit.insertAt(end, `\n${indent}}`);
}
