import { getOrCreate } from '../collections';
import { ProjectFormat } from '../manifest/format-settings';
import type { Packages } from '../manifest/packages';
import { detectConventions, type Conventions } from '../source/conventions';
import type { SourceFile } from '../source/source-file';

const runs = new WeakMap<Packages, { format: ProjectFormat; byPath: Map<string, Conventions> }>();

/** The conventions of the first version of this file that the run has asked about. */
export function conventionsIn(packages: Packages, file: SourceFile): Conventions {
  if (!runs.has(packages)) runs.set(packages, { format: new ProjectFormat(packages), byPath: new Map() });
  const { format, byPath } = runs.get(packages)!;
  const detect = (): Conventions => detectConventions(file, format.settingsFor(file.path));
  return getOrCreate(byPath, file.path, detect);
}
