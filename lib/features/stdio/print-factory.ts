// Makes the edits that a factory needs, and gives the expression that stands for it.
import type { Flow } from '../../mcp/flow/flow';
import {
  descendantsOf,
  endOf,
  parametersOf,
  parentOf,
  startOf,
  unwrapAwait,
  userOf,
  type Node,
} from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import {
  importFactory,
  insertBelowFactory,
  MovedCode,
  printFirstBuild,
  runsOf,
  textAt,
  vacate,
  printReturn,
  writeFactory,
  writeFactoryInPlace,
  writeFactoryMethod,
  type Lift,
  type SetUp,
} from '../factory';
import type { Factory } from './factory';
import { exportFactory } from './imported-server';
import { removeField } from './own-factory';
import type { Removals } from './removals';

export interface Place {
  edit: FileEdit;
  flow: Flow;
  removals: Removals;
  /** Of the line that the expression goes on. */
  indent: string;
}

/** `preamble` are lines to put where the server was declared. */
export function printFactory(place: Place, factory: Factory, preamble: string[] = []): string {
  const { edit, indent } = place;
  if (factory.kind === 'field' && factory.lift.isInPlace) return writeFactoryInPlace(edit, factory.lift);
  if (factory.kind === 'field') return `() => this.${writeFactoryMethod(edit, factory.lift)}()`;
  if (factory.kind === 'own') {
    if (factory.unused) removeField(edit, factory);
    return asFunction(place, factory.creation, textAt(factory.creation, indent));
  }
  if (factory.kind === 'expression') {
    const code = new MovedCode(edit, factory.setUp.hoisted);
    const call = code.expression(factory.creation, indent);
    const isAwaited = userOf(factory.creation)?.type === 'AwaitExpression';
    const firstBuild = firstBuildOf(edit, { ...factory.setUp, isAsync: isAwaited }, call);
    for (const line of [...code.constants(indent), ...firstBuild]) edit.insertAbove(factory.statement!, line);
    return asFunction(place, factory.creation, call);
  }

  if (factory.kind === 'imported') {
    const { server, home, finishing } = factory;
    const name = importFactory(edit, server, home.name);
    const { program } = edit.file;
    const lastImport = program.body.find((one, i) => isImport(one) && !isImport(program.body[i + 1]))!;
    for (const line of preamble) edit.insertAt(edit.file.lineEnd(endOf(lastImport)), `\n\n${line}`);
    return finishing ? printFinishing(place, { ...home.lift, server }, `${name}()`, finishing) : name;
  }

  if (!factory.lift.filling) return printVariable(place, factory, preamble);
  const declaration = parentOf(factory.lift.server.declaration)!;
  if (preamble.length > 0) edit.replace(declaration, preamble.join(`\n${edit.file.indentOf(declaration)}`));
  else edit.removeStatement(declaration);
  return printVariable(place, factory, []);
}

function printVariable(place: Place, factory: Factory & { kind: 'variable' }, preamble: string[]): string {
  const { edit, indent } = place;
  const { lift, isInline, finishing, exported, keepsInstance } = factory;
  const inner = finishing ? indent + edit.style.indent : indent;
  if (!isInline) {
    const name = exported?.name ?? writeFactory(edit, lift, preamble, place.removals.statements);
    if (exported) exportFactory(edit, exported, preamble);
    else if (keepsInstance) insertBelowFactory(edit, lift, [printInstance(edit, lift, name)]);
    else if (lift.needsFirstBuild) insertBelowFactory(edit, lift, firstBuildOf(edit, lift, `${name}()`));
    return finishing ? printFinishing(place, lift, `${name}()`, finishing) : name;
  }
  const code = new MovedCode(edit, lift.hoisted);
  const [declaration] = lift.pieces as [Node];
  const creation = unwrapAwait(lift.creation);
  const ownIndent = edit.file.indentOf(declaration);
  const call = code.expression(creation, inner);
  if (keepsInstance) {
    for (const line of preamble) edit.insertAbove(declaration, line);
    return asFunction(place, creation, call);
  }
  const left = [...preamble, ...code.constants(ownIndent), ...firstBuildOf(edit, lift, call)];
  replaceDeclaration(place, declaration, creation, left);
  return finishing ? printFinishing(place, lift, call, finishing) : asFunction(place, creation, call);
}

const printInstance = ({ style }: FileEdit, { server, isAsync }: Lift, factory: string): string =>
  `const ${server.name} = ${isAsync ? 'await ' : ''}${factory}()${style.semicolon}`;

const isImport = (statement?: Node): boolean => statement?.type === 'ImportDeclaration';

const firstBuildOf = (edit: FileEdit, { needsFirstBuild, isAsync }: SetUp, call: string): string[] =>
  needsFirstBuild ? printFirstBuild(edit, (isAsync ? 'await ' : '') + call) : [];

/** Comments in the call go with it, and the others stay. */
function replaceDeclaration({ edit, removals }: Place, declaration: Node, call: Node, lines: string[]): void {
  const { file } = edit;
  const kept = file
    .commentsIn(declaration)
    .filter(comment => endOf(comment) <= startOf(call) || startOf(comment) >= endOf(call));
  const left = [...kept.map(comment => file.textOf(comment)), ...lines];
  if (left.length === 0) removals.add(declaration);
  else edit.overwrite(startOf(declaration), endOf(declaration), left.join(`\n${file.indentOf(declaration)}`));
}

/** `serveStdio` passes `{ era }`, so a function stands alone only if it takes no argument. */
function asFunction({ edit, flow }: Place, creation: Node, call: string): string {
  const isBareCall =
    creation.type === 'CallExpression' &&
    creation.callee.type === 'Identifier' &&
    creation.arguments.length === 0 &&
    !creation.typeParameters;
  const readsArguments = (fn: Node): boolean =>
    descendantsOf(fn).some(node => node.type === 'Identifier' && node.name === 'arguments');
  const takesNothing = flow.calleesOf(creation).every(fn => parametersOf(fn).length === 0 && !readsArguments(fn));
  return isBareCall && takesNothing && edit.file.commentsIn(creation).length === 0
    ? edit.file.textOf(creation.callee)
    : `() => ${call}`;
}

function printFinishing({ edit, indent }: Place, lift: Lift, call: string, finishing: SetUp): string {
  const { style } = edit;
  const inner = indent + style.indent;
  const code = new MovedCode(edit, finishing.hoisted);
  const runs = runsOf(finishing.pieces);
  const body = code.lines(runs, inner);
  for (const run of runs) vacate(edit, code, run);
  return [
    `${lift.isAsync || finishing.isAsync ? 'async ' : ''}() => {`,
    `${inner}const ${lift.server.name} = ${lift.isAsync ? 'await ' : ''}${call}${style.semicolon}`,
    body,
    printReturn(edit, body, inner, lift.server.name),
    `${indent}}`,
  ].join('\n');
}
