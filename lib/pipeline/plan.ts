import { posix } from 'node:path';
import { getOrCreate } from '../collections';
import type { ServedUrl } from '../commands/verify-steps';
import { hasSessionState } from '../features/sessions';
import type { Package } from '../manifest/packages';
import type { MigrateOptions } from '../options';
import { byPlace, type LeftAlone } from '../place';
import type { Tree } from '../project/find-files';
import { isWithin, parentOf } from '../project/paths';
import type { FileChange } from '../project/write';
import type { Finding, Migration } from '../result';
import { lineOf } from '../source/source-file';
import type { Transform } from '../transform/transform';
import { commandsAfter } from './commands';
import type { PlacedFinding } from './findings';
import { importsByPackage } from './imports-by-package';
import { linesBefore } from './lines-before';
import { manifestChanges } from './manifests';
import { rewriteSources } from './rewrite';
import { servedUrls } from './served-urls';
import { readSources, type Sources } from './sources';
import { packageStates, type Served } from './status';

type States = Map<Package | undefined, Served>;

/** Works out the whole migration in memory. */
export async function planMigration(tree: Tree, transforms: Transform[], options: MigrateOptions): Promise<Migration> {
  const sources = readSources(tree, options.onProgress);
  let before: States = new Map();
  let urls = new Map<string, ServedUrl>();
  const rewritten = await rewriteSources(sources, transforms, options, analysis => {
    before = packageStates(sources, analysis, importsByPackage(sources, analysis.files), lineOf);
    urls = servedUrls(analysis);
  });
  const imports = importsByPackage(sources, rewritten.analysis.files, rewritten.changes);
  const after = packageStates(sources, rewritten.analysis, imports, rewritten.finalLineOf);
  const { changes, findings } = manifestChanges(sources, rewritten, imports, transforms);

  const inRoot = <T extends { file: string }>(items: T[]): T[] =>
    items.map(item => ({ ...item, file: posix.relative(tree.root, item.file) })).sort(byPlace);
  return {
    root: tree.root,
    changes: inRoot(changes.map(change => ({ ...change, transforms: rewritten.changedBy.get(change.file) ?? [] }))),
    findings: inRoot(withLinesBefore([...rewritten.findings, ...findings], changes)),
    failures: inRoot([...sources.failures, ...rewritten.failures, ...brokenManifests(sources)]),
    skipped: inRoot(tree.skipped.map(({ file, reason }) => ({ file, reason }))),
    packages: [...before].map(([pkg, state]) => {
      const sessionState = hasSessionState(rewritten.analysis, pkg);
      return {
        directory: posix.relative(tree.root, pkg?.directory ?? tree.root) || '.',
        name: pkg?.name ?? posix.basename(tree.root),
        before: { ...state, sessionState },
        after: { ...(after.get(pkg) ?? state), sessionState },
      };
    }),
    commands: changes.length > 0 ? await commandsAfter(sources, after, changes, urls) : [],
  };
}

function withLinesBefore(findings: PlacedFinding[], changes: FileChange[]): Finding[] {
  const changeOf = new Map(changes.map(change => [change.file, change]));
  const mappings = new Map<FileChange, number[]>();
  return findings.map(finding => {
    const change = changeOf.get(finding.file);
    const lineBefore = change && getOrCreate(mappings, change, () => linesBefore(change))[finding.line];
    return { ...finding, lineBefore: lineBefore ?? finding.line };
  });
}

/** The manifests that do not parse and that speak for MCP code under the target. */
function brokenManifests({ packages, tree, scanned }: Sources): LeftAlone[] {
  const sdkFiles = [...tree.editable].filter(path => scanned.get(path)?.mentionsSdk && !packages.ownerOf(path));
  return packages.problems.filter(({ file }) => sdkFiles.some(path => isWithin(path, parentOf(file))));
}
