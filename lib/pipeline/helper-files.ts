import { groupBy, unique } from '../collections';
import { EDITED_HELPER } from '../features/http';
import { editedExports, emitHelper, type HelperRequest } from '../helper/emit';
import type { HelperLocations } from '../helper/location';
import { isHelperSpecifier } from '../helper/name';
import type { Analysis } from '../mcp/analysis';
import { readSource, whyNotWritable } from '../project/read-source';
import type { FileChange } from '../project/write';
import { sdkPrefixOf, usesRequire } from '../sdk/module-references';
import { importListsOf } from '../source/import-list';
import { normalize, restore } from '../source/line-ends';
import { SourceError } from '../source/parse';
import { lineOf, SourceFile } from '../source/source-file';
import { conventionsIn } from '../transform/conventions';
import type { PlacedFinding } from './findings';
import type { Sources } from './sources';

const namesFromHelper = (file: SourceFile): string[] =>
  importListsOf(file)
    .filter(({ specifier }) => isHelperSpecifier(specifier))
    .flatMap(({ names }) => names.map(({ imported }) => imported));

/** The helper files that this run's edits call for, and those of an earlier release that can be updated. */
export function helperFileChanges(
  sources: Sources,
  { files }: Analysis,
  locations: HelperLocations,
): { changes: FileChange[]; findings: PlacedFinding[] } {
  const originals = new Map(sources.files.map(file => [file.path, file]));
  const needsMore = (file: SourceFile): boolean => {
    const original = originals.get(file.path) ?? file;
    return file !== original && namesFromHelper(file).some(name => !namesFromHelper(original).includes(name));
  };
  const importers = files.filter(file => namesFromHelper(file).length > 0);
  const findings: PlacedFinding[] = [];
  const changes = [...groupBy(importers, file => locations.pathFor(file))].flatMap(([path, all]) => {
    const users = all.filter(needsMore);
    const model = users[0] ?? all[0]!;
    const before = sources.scanned.has(path) ? readSource(path).text : undefined;
    if (users.length === 0 && !canUpdate(sources, path)) return [];
    // A part that the user has deleted comes back, unless it may have moved to a file that this one hands on.
    const handsOn = /\bexport \*|\.\.\.require\(/.test(before ?? '');
    const request: HelperRequest = {
      names: unique((handsOn ? users : all).flatMap(namesFromHelper)),
      path,
      usesRequire: usesRequire(model, sources.packages.isModule(path)),
      style: model.style,
      conventions: conventionsIn(sources.packages, model),
      prefix: sdkPrefixOf(model),
      existing: before && normalize(before),
    };
    const text = emitHelper(request);
    if (before) findings.push(...editNotes(new SourceFile(path, normalize(text)), request));
    const lineEnd = sources.saved.get(model.path)?.includes('\r\n') ? '\r\n' : '\n';
    const after = before === undefined ? text.replaceAll('\n', lineEnd) : restore(text, before);
    return after === before ? [] : [{ file: path, before, after }];
  });
  return { changes, findings };
}

function editNotes(file: SourceFile, request: HelperRequest): PlacedFinding[] {
  return editedExports(file, request).map(({ name, statements }) => ({
    rule: EDITED_HELPER.id,
    level: 'note',
    file: file.path,
    line: lineOf(statements[0]!),
    obstacle: `${name}, or something that it uses, has been edited. It was kept, and differs from this release's.`,
    next: EDITED_HELPER.step,
    waived: false,
  }));
}

/** A run that needs nothing new of the file does not fail over it. */
function canUpdate({ tree }: Sources, path: string): boolean {
  if (!tree.editable.has(path) || whyNotWritable(path)) return false;
  const { text, problem } = readSource(path);
  try {
    return !problem && new SourceFile(path, normalize(text)).program.body.length > 0;
  } catch (error) {
    if (error instanceof SourceError) return false;
    throw error;
  }
}
