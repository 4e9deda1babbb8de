import { HelperLocations } from '../helper/location';
import type { Analysis, Project } from '../mcp/analysis';
import { surroundingsIn } from '../mcp/surroundings';
import type { MigrateOptions } from '../options';
import { whyNotWritable } from '../project/read-source';
import type { FileChange } from '../project/write';
import type { LeftAlone } from '../place';
import { restore } from '../source/line-ends';
import { oneLine } from '../source/print';
import { SourceFile } from '../source/source-file';
import type { Transform } from '../transform/transform';
import { helperFileChanges } from './helper-files';
import { PassFault } from './round';
import { runTransforms, WrongShortcut, type Outcome } from './run-transforms';
import type { Sources } from './sources';

export interface Rewritten extends Outcome {
  /** To sources and helper files. */
  changes: FileChange[];
  failures: LeftAlone[];
}

/**
 * Runs the transforms. A file that fails is taken out and the run starts over, so no other edit counts on it. After a
 * wrong shortcut, it starts over and takes none.
 */
export async function rewriteSources(
  sources: Sources,
  transforms: Transform[],
  { serveAnyway, zod, clientNegotiation, onProgress }: MigrateOptions,
  onStart: (analysis: Analysis) => void,
): Promise<Rewritten> {
  const { tree, packages, scanned, saved, files } = sources;
  const failed = new Map<string, LeftAlone>();
  const withSdk = tree.sources.filter(path => scanned.get(path)?.mentionsSdk);
  const locations = new HelperLocations(packages, files, { all: tree.sources, withSdk });
  const project: Project = {
    options: { serveAnyway, zod, clientNegotiation },
    packages,
    isWhole: true,
    resolve: sources.resolve,
    canEdit: path => tree.editable.has(path) && !failed.has(path),
    isTest: sources.isTest,
    surroundingsOf: surroundingsIn(files, packages, sources.isTest),
    helperSpecifierFor: file => locations.specifierFor(file),
  };

  let takesShortcuts = true;
  for (;;) {
    try {
      const outcome = await runTransforms({
        takeFiles: () => takeTrees(files),
        project,
        transforms,
        takesShortcuts,
        onStart,
        onProgress,
      });
      const changes = files.flatMap(({ path, text }): FileChange[] => {
        const [before = '', after = text] = [saved.get(path), outcome.texts.get(path)];
        return after === text ? [] : [{ file: path, before, after: restore(after, before) }];
      });
      const refusals = changes.flatMap(({ file }) => {
        const reason = whyNotWritable(file);
        return reason ? [{ file, reason }] : [];
      });
      for (const refusal of refusals) failed.set(refusal.file, refusal);
      if (refusals.length > 0) continue;
      const helpers = helperFileChanges(sources, outcome.analysis, locations);
      return {
        ...outcome,
        changes: [...changes, ...helpers.changes],
        findings: [...outcome.findings, ...helpers.findings],
        failures: [...failed.values()],
      };
    } catch (error) {
      if (error instanceof WrongShortcut) {
        takesShortcuts = false;
        continue;
      }
      if (!(error instanceof PassFault)) throw error;
      for (const [file, { transform, error: cause }] of error.causes) {
        if (process.env.MCP_V2_DEBUG) console.error(file, cause);
        failed.set(file, {
          file,
          reason: `The ${transform} transform failed on it: ${oneLine(cause.message, 200)}`,
        });
      }
    }
  }
}

/** Hands over the parsed files, and leaves in their place twins that are parsed again only if they are looked into. */
function takeTrees(files: SourceFile[]): SourceFile[] {
  const taken = [...files];
  for (const [i, { path, text }] of taken.entries()) files[i] = new SourceFile(path, text, 'on demand');
  return taken;
}
