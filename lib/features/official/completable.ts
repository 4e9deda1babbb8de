// v2 looks for completions under an outer `.optional()`, so `completable(schema.optional(), …)` has to turn inside out.
import { fact, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import type { Call, Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { textOf, type SourceFile } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { OFFICIAL_CODEMOD } from './rules';
import { runOfficialPass, type PassResult } from './run-pass';
import { applyTokenChanges, withoutComments } from './token-edits';

const REST = ', complete)';

/** Behind the zod 3 adapter it is the other way round: only v1's nesting completes. */
const packagesOnZod3 = fact(({ files, flow, project }) => {
  const adapted = files.filter(file => file.calls.some(call => flow.sdkName(call.callee) === 'zod3'));
  return new Set(adapted.map(({ path }) => project.packages.ownerOf(path)));
});

function optionalCompletablesIn(analysis: Analysis, file: SourceFile): { call: Call; schema: Node }[] {
  if (!file.text.includes('completable')) return [];
  if (packagesOnZod3(analysis).has(analysis.project.packages.ownerOf(file.path))) return [];
  return file.calls.flatMap(call => {
    const [schema] = call.arguments;
    const isWanted = schema && analysis.flow.sdkName(call.callee) === 'completable';
    return isWanted && /\.(optional|nullish)\(/.test(textOf(definitionOf(schema))) ? [{ call, schema }] : [];
  });
}

const askAbout = (schema: Node): Promise<PassResult> =>
  runOfficialPass('completable-nesting', 'completable', `completable(${withoutComments(schema)}${REST}`);

export async function turnCompletables(edit: FileEdit, analysis: Analysis): Promise<void> {
  for (const { call, schema } of optionalCompletablesIn(analysis, edit.file)) {
    const { text } = await askAbout(schema);
    const restAt = text.lastIndexOf(REST);
    applyTokenChanges(edit, schema, text.slice('completable('.length, restAt));
    edit.wrap(call, '', text.slice(restAt + REST.length));
  }
}

export async function completablesLeftIn(analysis: Analysis, file: SourceFile): Promise<Observation[]> {
  const observations: Observation[] = [];
  for (const { call, schema } of optionalCompletablesIn(analysis, file)) {
    const { advice } = await askAbout(schema);
    // The pass only guesses at a schema behind a name. Here its definition is known to be optional.
    observations.push(...advice.map(message => observe(OFFICIAL_CODEMOD, call, message)));
  }
  return observations;
}
