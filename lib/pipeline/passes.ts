import { TooEntangled } from '../flow/graph';
import { isHelperSpecifier } from '../helper/name';
import { Analysis } from '../mcp/analysis';
import { isZodSpecifier, parseSpecifier } from '../sdk/specifier';
import { pruneImports } from '../source/prune-imports';
import { SourceFile } from '../source/source-file';
import { FileEdit } from '../transform/file-edit';
import type { Pass } from '../transform/transform';

/** A pass threw on these files, or wrote something that does not parse. */
export class PassFault extends Error {
  constructor(
    readonly transform: string,
    readonly causes: Map<string, Error>,
  ) {
    super(`The ${transform} transform failed: ${[...causes.values()][0]?.message}`);
  }
}

const isPrunable = (specifier: string): boolean =>
  parseSpecifier(specifier) !== undefined ||
  isZodSpecifier(specifier) ||
  isHelperSpecifier(specifier) ||
  specifier === 'zod-to-json-schema';

/** Runs a pass over the files that `canEdit`. The analysis is made anew only if one of them changed. */
export async function runPass(
  transform: string,
  pass: Pass,
  analysis: Analysis,
  canEdit = analysis.project.canEdit,
): Promise<{ analysis: Analysis; changed: string[] }> {
  const edited = new Map<string, SourceFile>();
  const causes = new Map<string, Error>();
  for (const file of analysis.files.filter(({ path }) => canEdit(path))) {
    try {
      const result = await edit(pass, file, analysis);
      if (result) edited.set(file.path, result);
    } catch (error) {
      if (error instanceof TooEntangled) throw error;
      causes.set(file.path, error as Error);
    }
  }
  if (causes.size > 0) throw new PassFault(transform, causes);
  if (edited.size === 0) return { analysis, changed: [] };
  const files = analysis.files.map(file => edited.get(file.path) ?? file);
  return { analysis: new Analysis(files, analysis.project), changed: [...edited.keys()] };
}

async function edit(pass: Pass, file: SourceFile, analysis: Analysis): Promise<SourceFile | undefined> {
  const fileEdit = new FileEdit(file, analysis.project);
  await pass(fileEdit, analysis);
  const text = fileEdit.finish();
  if (text === file.text) return undefined;
  const edited = new SourceFile(file.path, text);
  const pruned = pruneImports(file, edited, isPrunable);
  return pruned === text ? edited : new SourceFile(file.path, pruned);
}
