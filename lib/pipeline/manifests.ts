import { unique } from '../collections';
import { isHelperSpecifier } from '../helper/name';
import type { Needs, Use } from '../manifest/needs';
import type { Package } from '../manifest/packages';
import { MANIFEST } from '../manifest/rule';
import { updateManifests } from '../manifest/update';
import { parentOf } from '../project/paths';
import type { FileChange } from '../project/write';
import { nextStep } from '../rules/rule';
import { packageNameOf, parseSpecifier } from '../sdk/specifier';
import type { Transform } from '../transform/transform';
import type { PlacedFinding } from './findings';
import type { Import } from './imports-by-package';
import type { Rewritten } from './rewrite';
import type { Sources } from './sources';

const note = (file: string, line: number, obstacle: string, cause?: 'undeclared'): PlacedFinding => ({
  rule: MANIFEST.id,
  level: 'note',
  file,
  line,
  obstacle,
  next: nextStep(MANIFEST, cause),
  waived: false,
});

/** Brings the manifests in line with what the migrated code imports. */
export function manifestChanges(
  sources: Sources,
  rewritten: Rewritten,
  imports: Map<Package | undefined, Import[]>,
  transforms: Transform[],
): { changes: FileChange[]; notes: PlacedFinding[] } {
  const { packages, tree, scanned } = sources;
  const inTarget = rewritten.analysis.files.filter(({ path }) => tree.editable.has(path));
  const withSdk = new Set(
    inTarget.filter(({ path }) => scanned.get(path)?.mentionsSdk).map(({ path }) => packages.ownerOf(path)),
  );
  const changed = new Set(rewritten.changes.map(({ file }) => packages.ownerOf(file)));
  const needs = unique(rewritten.analysis.files.flatMap(({ path }) => packages.ownerOf(path) ?? [])).flatMap(
    (pkg): Needs[] => {
      const zod = transforms.map(transform => transform.zodFor?.(rewritten.analysis, pkg)).find(Boolean) ?? 'leave';
      const isConcerned = withSdk.has(pkg) || changed.has(pkg) || zod !== 'leave';
      return isConcerned ? [{ pkg, imports: usesIn(imports.get(pkg) ?? []), zod }] : [];
    },
  );

  const unmigrated = [...sources.failures, ...rewritten.failures, ...tree.skipped.filter(({ keepsV1 }) => keepsV1)];
  const importingV1 = [...imports].filter(([, list]) => list.some(({ specifier }) => parseSpecifier(specifier)?.isV1));
  const stillOnV1 = [...importingV1.map(([pkg]) => pkg), ...unmigrated.map(({ file }) => packages.ownerOf(file))];
  const { changes, notes } = updateManifests(packages, needs, new Set(stillOnV1.filter(pkg => pkg !== undefined)));
  return {
    changes,
    notes: [
      ...notes.map(({ file, line, obstacle }) => note(file, line, obstacle)),
      ...withoutManifest(changed.has(undefined) ? (imports.get(undefined) ?? []) : []),
      ...rewritten.changes.flatMap(change => unpublishedHelper(sources, change)),
    ],
  };
}

function usesIn(imports: Import[]): Map<string, Use> {
  const uses = new Map<string, Use>();
  for (const { specifier, isInTest } of imports) {
    // The frozen auth helpers load Express, which their package lists only as an optional peer.
    const implied = parseSpecifier(specifier)?.module === 'server-legacy/auth' ? ['express'] : [];
    for (const name of [packageNameOf(specifier) ?? [], implied].flat()) {
      if (uses.get(name) !== 'runtime') uses.set(name, isInTest ? 'test' : 'runtime');
    }
  }
  return uses;
}

function withoutManifest(imports: Import[]): PlacedFinding[] {
  const bare = imports.filter(({ specifier }) => parseSpecifier(specifier)?.isV1 === false && packageNameOf(specifier));
  const names = unique(bare.map(({ specifier }) => packageNameOf(specifier))).join(', ');
  return bare[0] ? [note(bare[0].path, 1, `No package.json declares ${names} for this code.`, 'undeclared')] : [];
}

/** A `files` list that names top-level files one by one would leave a new one out of the published package. */
function unpublishedHelper({ packages }: Sources, { file, before }: FileChange): PlacedFinding[] {
  const pkg = packages.ownerOf(file);
  const isNewAtTop =
    isHelperSpecifier(file) && before === undefined && file.endsWith('js') && parentOf(file) === pkg?.directory;
  const line = isNewAtTop ? pkg.text.split('\n').findIndex(text => /"files"\s*:/.test(text)) + 1 : 0;
  return pkg && line > 0 ? [note(pkg.file, line, 'The "files" list may need the new helper file, mcp-compat.')] : [];
}
