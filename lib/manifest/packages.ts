import path from 'node:path';
import { getOrCreate } from '../collections';
import { parentOf, upwards } from '../project/paths';
import { isOnlyModuleMarker, readManifest, type Manifest, type ManifestProblem } from './manifest';

export type { Manifest };

export interface Package {
  directory: string;
  file: string;
  /** The folder's name where the manifest gives none. */
  name: string;
  json: Manifest;
  /** The manifest as it was read. */
  text: string;
}

/** The package.json files of one project. */
export class Packages {
  readonly all: Package[] = [];
  /** Manifests that do not parse. */
  readonly problems: ManifestProblem[] = [];
  /** A folder whose manifest does not parse maps to undefined, so that its files are not taken for its parent's. */
  private readonly owners = new Map<string, Package | undefined>();
  private readonly ownersOfFiles = new Map<string, Package | undefined>();
  private readonly moduleScopes = new Map<string, boolean>();
  private readonly named = new Map<string, Package>();

  constructor(manifests: string[]) {
    for (const file of manifests) {
      const directory = parentOf(file);
      const manifest = readManifest(file);
      if ('problem' in manifest) {
        this.problems.push(manifest.problem);
        this.owners.set(directory, undefined);
        this.moduleScopes.set(directory, /"type"\s*:\s*"module"/.test(manifest.text));
        continue;
      }
      const { json, text } = manifest;
      this.moduleScopes.set(directory, json.type === 'module');
      if (isOnlyModuleMarker(json)) continue;
      const pkg = { directory, file, name: json.name ?? path.basename(directory), json, text };
      this.all.push(pkg);
      this.owners.set(directory, pkg);
      if (json.name && !this.named.has(json.name)) this.named.set(json.name, pkg);
    }
  }

  ownerOf(file: string): Package | undefined {
    return getOrCreate(this.ownersOfFiles, file, () => nearest(this.owners, file));
  }

  byName(name: string): Package | undefined {
    return this.named.get(name);
  }

  /** Whether the nearest package.json says `"type": "module"`. The file's extension is not considered. */
  isModule(file: string): boolean {
    return nearest(this.moduleScopes, file) ?? false;
  }

  /** `pkg` and the packages that it is nested in, nearest first. */
  lineageOf(pkg: Package): Package[] {
    return upwards(pkg.directory).flatMap(directory => this.owners.get(directory) ?? []);
  }
}

function nearest<T>(byDirectory: Map<string, T>, file: string): T | undefined {
  if (byDirectory.has(file)) return byDirectory.get(file);
  const parent = parentOf(file);
  return parent === file ? undefined : nearest(byDirectory, parent);
}
