import { isHelperSpecifier } from '../helper/name';
import type { Analysis } from '../mcp/analysis';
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

/** Runs a pass over the files that `canEdit`. If one of them changed, the analysis is used up and a new one returned. */
export async function runPass(
  transform: string,
  pass: Pass,
  analysis: Analysis,
  canEdit = analysis.project.canEdit,
): Promise<{ analysis: Analysis; changed: string[] }> {
  const texts = new Map<string, string>();
  const causes = new Map<string, Error>();
  for (const file of analysis.files.filter(({ path }) => canEdit(path))) {
    try {
      const edit = new FileEdit(file, analysis.project);
      await pass(edit, analysis);
      const text = edit.finish();
      if (text !== file.text) texts.set(file.path, text);
    } catch (error) {
      causes.set(file.path, error as Error);
    }
  }
  const read = (file: SourceFile): SourceFile => {
    try {
      return withoutOrphans(file, texts.get(file.path) ?? file.text);
    } catch (error) {
      causes.set(file.path, error as Error);
      return file;
    }
  };
  const next = texts.size > 0 ? analysis.after(new Set(texts.keys()), read) : analysis;
  if (causes.size > 0) throw new PassFault(transform, causes);
  return { analysis: next, changed: [...texts.keys()] };
}

function withoutOrphans(before: SourceFile, text: string): SourceFile {
  const edited = new SourceFile(before.path, text);
  const pruned = pruneImports(before, edited, isPrunable);
  return pruned === text ? edited : new SourceFile(before.path, pruned);
}
