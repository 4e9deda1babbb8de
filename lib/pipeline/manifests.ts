import { posix } from 'node:path';
import { unique } from '../collections';
import { librariesToRaise } from '../features/imports';
import { isHelperSpecifier } from '../helper/name';
import { declareNodeTypes } from '../manifest/declare';
import { Edits } from '../manifest/edits';
import { shipHelpers, type HelperUse } from '../manifest/helper-shipping';
import { noteV2Peers, raiseLibrary } from '../manifest/libraries';
import { runsOnV2, type Needs, type Use } from '../manifest/needs';
import { raiseNodePins } from '../manifest/node-pins';
import type { Package } from '../manifest/packages';
import { MANIFEST } from '../manifest/rule';
import { updateManifests } from '../manifest/update';
import { renameV1InSettings } from '../manifest/v1-mentions';
import { SOURCE } from '../project/file-kinds';
import { parentOf } from '../project/paths';
import type { FileChange } from '../project/write';
import { nextStep } from '../rules/rule';
import { moduleReferencesOf } from '../sdk/module-references';
import { packageNameOf, parseSpecifier } from '../sdk/specifier';
import { isTypeScript } from '../source/parse';
import type { Transform } from '../transform/transform';
import type { PlacedFinding } from './findings';
import type { Import } from './imports-by-package';
import type { Rewritten } from './rewrite';
import type { Sources } from './sources';

/** Brings manifests and build settings in line with the migrated code. The changes include those to the code. */
export function manifestChanges(
  sources: Sources,
  rewritten: Rewritten,
  imports: Map<Package | undefined, Import[]>,
  transforms: Transform[],
): { changes: FileChange[]; findings: PlacedFinding[] } {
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
  const keepingV1 = new Set(stillOnV1.filter(pkg => pkg !== undefined));

  const edits = new Edits(packages, rewritten.changes, file => tree.editable.has(file) || !SOURCE.test(file));
  updateManifests(edits, needs, keepingV1);
  for (const pkg of new Set(rewritten.changes.filter(startsToUseNode).map(({ file }) => packages.ownerOf(file)))) {
    if (pkg) declareNodeTypes(edits, pkg);
  }
  const onV2 = needs.filter(each => runsOnV2(each.imports)).map(({ pkg }) => pkg);
  for (const library of onV2.length > 0 ? librariesToRaise(rewritten.analysis) : []) raiseLibrary(edits, library);
  for (const each of needs) noteV2Peers(edits, each);
  renameV1InSettings(edits, needs, keepingV1);
  for (const pkg of onV2) raiseNodePins(edits, pkg);
  shipHelpers(edits, helperUses(sources, rewritten), tree.sources);
  const { changes, findings } = edits.result();
  return {
    changes,
    findings: [...findings, ...withoutManifest(changed.has(undefined) ? (imports.get(undefined) ?? []) : [])],
  };
}

const NODE_IMPORT = /from ['"]node:/;

const startsToUseNode = ({ file, before = '', after }: FileChange): boolean =>
  isTypeScript(file) && NODE_IMPORT.test(after) && !NODE_IMPORT.test(before);

function helperUses({ tree, isTest }: Sources, { analysis, changes }: Rewritten): HelperUse[] {
  const helpers = [...tree.sources, ...changes.map(({ file }) => file)].filter(isHelperSpecifier);
  const stemOf = (path: string): string => path.replace(/\.[cm]?[jt]s$/, '');
  return analysis.files
    .filter(({ path }) => tree.editable.has(path) && !isTest(path))
    .flatMap(file => {
      const imported = moduleReferencesOf(file).map(({ specifier }) => posix.join(parentOf(file.path), specifier));
      const helper = helpers.find(each => imported.some(path => stemOf(path) === stemOf(each)));
      return helper ? [{ importer: file.path, helper }] : [];
    });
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
  const obstacle = `No package.json declares ${names} for this code.`;
  const next = nextStep(MANIFEST, 'undeclared');
  return bare[0]
    ? [{ rule: MANIFEST.id, level: 'note', file: bare[0].path, line: 1, obstacle, next, waived: false }]
    : [];
}
