import { major } from 'semver';
import type { Package, Packages } from './packages';
import { MINIMUM_ZOD_3, MINIMUM_ZOD_4, MINIMUM_ZOD_TO_JSON_SCHEMA, V2_PACKAGES } from './sdk-packages';
import { versionInUse } from './versions';

export type Use = 'runtime' | 'test';

/** What one package's code asks of its manifest. */
export interface Needs {
  pkg: Package;
  /** The bare package names that its files import after the migration. */
  imports: Map<string, Use>;
  zod: 'leave' | 'v3' | 'v4';
}

/** A library that takes v2 from `minimum` on. */
export interface LibraryRaise {
  pkg: Package;
  name: string;
  /** The packages that are released together with it, and have to move with it. */
  family: RegExp;
  minimum: string;
  /** What that release needs beside it, from which version on. */
  peers?: Record<string, string>;
}

/** A declared range has to lie within `allowed`. One that does not becomes `^minimum`. */
export interface Floor {
  minimum: string;
  allowed: string;
}

/** The imports, with the peers of the v2 packages among them, and the zod 3 that is kept. */
export function usesOf({ imports, zod }: Needs): Map<string, Use> {
  const uses = new Map(imports);
  const add = (name: string, use: Use): void => {
    if (uses.get(name) !== 'runtime') uses.set(name, use);
  };
  for (const [name, use] of imports) for (const peer of V2_PACKAGES.get(name)?.peers ?? []) add(peer, use);
  if (zod === 'v3') add('zod', imports.get('zod') ?? (runsOnV2(imports) ? 'runtime' : 'test'));
  return uses;
}

export function v2PackagesAmong(imports: Map<string, Use>): string[] {
  return [...V2_PACKAGES.keys()].filter(name => imports.has(name));
}

export function runsOnV2(imports: Map<string, Use>): boolean {
  return [...V2_PACKAGES.keys()].some(name => imports.get(name) === 'runtime');
}

export function floorOf(packages: Packages, { pkg, zod }: Needs, name: string): Floor | undefined {
  const v2 = V2_PACKAGES.get(name);
  if (v2) return atLeast(v2.minimum);
  // Older releases also refuse zod 4 as a peer, which fails the install.
  if (name === 'zod-to-json-schema' && zod !== 'leave') return atLeast(MINIMUM_ZOD_TO_JSON_SCHEMA);
  if (name !== 'zod' || zod === 'leave') return undefined;
  if (zod === 'v4') return atLeast(MINIMUM_ZOD_4);
  // A package on zod 4 gets its zod 3 from `zod/v3`. One on zod 3 must not drift to 4, which the adapter cannot read.
  const isOnZod4 = major(versionInUse(packages, pkg, 'zod') ?? MINIMUM_ZOD_3) >= 4;
  return isOnZod4 ? atLeast(MINIMUM_ZOD_3) : { minimum: MINIMUM_ZOD_3, allowed: `^${MINIMUM_ZOD_3}` };
}

export function atLeast(minimum: string): Floor {
  return { minimum, allowed: `>=${minimum}` };
}
