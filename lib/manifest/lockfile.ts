import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'jsonc-parser';
import { childOf } from '../project/paths';
import { blankBom, recordOf, stringsOf } from './manifest';
import { has, LOCKFILES } from './workspace';

/** One version of a library, as installed or locked. */
export interface Release {
  name: string;
  version: string;
  dependencies: Record<string, string>;
  peerDependencies: Record<string, string>;
  optionalPeers: string[];
}

export interface Lockfile {
  releases: Release[];
  /** The version that the lockfile gives to one package of the workspace, where it says. */
  versionFor(importer: Importer, name: string, range: string | undefined): unknown;
}

export interface Importer {
  /** From the lockfile's folder; empty for the root. */
  directory: string;
  name: string;
}

const READERS: Partial<Record<(typeof LOCKFILES)[number], (text: string) => Lockfile>> = {
  'npm-shrinkwrap.json': readNpm,
  'package-lock.json': readNpm,
  'pnpm-lock.yaml': readPnpm,
  'yarn.lock': readYarn,
  'bun.lock': readBun,
};

export function readLockfile(directory: string): Lockfile | undefined {
  const name = LOCKFILES.find(each => has(directory, each));
  try {
    return name && READERS[name]?.(fs.readFileSync(childOf(directory, name), 'utf8'));
  } catch {
    // A lockfile only sharpens what the ranges say, so a broken one is as good as none.
    return undefined;
  }
}

export function toRelease(name: string, version: unknown, fields: Record<string, unknown>): Release {
  const meta = Object.entries(recordOf(fields.peerDependenciesMeta));
  return {
    name,
    version: String(version),
    dependencies: { ...stringsOf(fields.optionalDependencies), ...stringsOf(fields.requires ?? fields.dependencies) },
    peerDependencies: stringsOf(fields.peerDependencies),
    optionalPeers: Array.isArray(fields.optionalPeers)
      ? fields.optionalPeers.map(String)
      : meta.filter(([, value]) => String(recordOf(value).optional) === 'true').map(([peer]) => peer),
  };
}

function readNpm(text: string): Lockfile {
  const lock = recordOf(JSON.parse(blankBom(text)));
  const firstFormat = entriesOf(lock.dependencies).map(([name, fields]) => [`node_modules/${name}`, fields] as const);
  const byFolder = new Map(lock.packages ? entriesOf(lock.packages) : firstFormat);
  return {
    releases: [...byFolder]
      .filter(([folder, fields]) => folder.includes('node_modules/') && !fields.link)
      .map(([folder, fields]) => toRelease(folder.replace(/^.*node_modules\//, ''), fields.version, fields)),
    versionFor: ({ directory }, name) =>
      (byFolder.get(path.posix.join(directory, 'node_modules', name)) ?? byFolder.get(`node_modules/${name}`))?.version,
  };
}

function readBun(text: string): Lockfile {
  const byKey = new Map<string, Release>();
  for (const [key, entry] of Object.entries(recordOf(recordOf(parse(text)).packages))) {
    if (!Array.isArray(entry)) continue;
    const [name, version] = splitAtVersion(String(entry[0]));
    if (!version.startsWith('workspace:')) byKey.set(key, toRelease(name, version, recordOf(entry[2])));
  }
  return {
    releases: [...byKey.values()],
    versionFor: (importer, name) => (byKey.get(`${importer.name}/${name}`) ?? byKey.get(name))?.version,
  };
}

function readYarn(text: string): Lockfile {
  const bySpecifier = new Map<string, Release>();
  for (const [heading, fields] of entriesOf(parseOutline(text))) {
    if (heading.includes('@workspace:') || heading === '__metadata') continue;
    const specifiers = heading.split(', ');
    const release = toRelease(splitAtVersion(heading)[0], fields.version, fields);
    for (const specifier of specifiers) bySpecifier.set(specifier.replace('@npm:', '@'), release);
  }
  return {
    releases: [...new Set(bySpecifier.values())],
    versionFor: (_importer, name, range) => bySpecifier.get(`${name}@${range}`)?.version,
  };
}

function readPnpm(text: string): Lockfile {
  const lock = parseOutline(text);
  const withoutPeers = (version: string): string => version.replace(/[(_].*/, '');
  // From lockfile 9 on, `packages` has the peers and `snapshots` the dependencies.
  const fieldsById = new Map<string, Record<string, unknown>>();
  for (const [key, fields] of [...entriesOf(lock.packages), ...entriesOf(lock.snapshots)]) {
    const [name, version] = splitAtVersion(key.replace(/^\/((?:@[^/]+\/)?[^/@]+)[/@]/, '$1@'));
    const id = `${name}@${withoutPeers(version)}`;
    fieldsById.set(id, { ...fieldsById.get(id), ...fields });
  }
  return {
    releases: [...fieldsById].map(([id, fields]) => toRelease(...splitAtVersion(id), fields)),
    versionFor({ directory }, name) {
      const importer = recordOf(recordOf(lock.importers)[directory || '.'] ?? lock);
      const entry = recordOf(importer.dependencies)[name] ?? recordOf(importer.devDependencies)[name];
      return withoutPeers(String(recordOf(entry).version ?? entry));
    },
  };
}

/**
 * Reads indented `key: value` and `key value` lines. Yarn 1's lockfile is not YAML, and a YAML parser takes seconds
 * over a large one of pnpm's.
 */
function parseOutline(text: string): Record<string, unknown> {
  const root: Record<string, unknown> = {};
  const open = [root];
  for (const [, indent = '', content = ''] of text.matchAll(/^( *)([^\s#-].*)/gm)) {
    const depth = indent.length / 2;
    const parent = open[depth];
    if (!parent) continue;
    const line = content.replaceAll(/['"]/g, '');
    const [, key = line.replace(/:$/, ''), value] = (line.endsWith(':') ? null : /^(\S+?):? (.*)/.exec(line)) ?? [];
    const child: Record<string, unknown> = {};
    parent[key] = value?.replace(/^npm:(?=[^a-z@])/, '') ?? child;
    open.splice(depth + 1, Infinity, child);
  }
  return root;
}

function splitAtVersion(id: string): [name: string, version: string] {
  const at = id.indexOf('@', 1);
  return at < 0 ? [id, ''] : [id.slice(0, at), id.slice(at + 1)];
}

function entriesOf(table: unknown): [string, Record<string, unknown>][] {
  return Object.entries(recordOf(table)).map(([key, fields]) => [key, recordOf(fields)]);
}
