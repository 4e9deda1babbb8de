// Chooses the files to parse by looking at text alone, so that the rest of a large tree costs one read each.
import { append, closure, unique } from '../collections';
import { isHelperSpecifier } from '../helper/name';
import type { Packages } from '../manifest/packages';
import type { Project } from '../mcp/analysis';
import { readSource } from '../project/read-source';
import { isZodSpecifier, parseSpecifier } from '../sdk/specifier';

export interface Scanned {
  /** What it seems to import. Strings in comments count too. */
  specifiers: string[];
  mentionsSdk: boolean;
  /** It may use a server or a context that it gets from elsewhere, or it has one of our TODOs. */
  hasCue: boolean;
  isBarrel: boolean;
}

const SPECIFIER = /\b(?:from|import|require|module|[mM]ock\w*|Actual|resolve)\s*\(?\s*['"`]([^'"`\n]+)['"`]/g;
const V1_PATH = /['"]@modelcontextprotocol\/sdk\/[\w/-]+\.js['"]/;
const CUES = [
  /\.(tool|prompt|resource|register(Tool|Prompt|Resource)|set(Request|Notification)Handler)\b/,
  /\b(requestInfo|elicitInput|sendNotification|moduleNameMapper)\b|MCP error|TODO\(mcp-v2\//,
  // CORS lists and auth middleware import nothing from the SDK.
  /allow(ed)?-?headers|mcp-session-id|['"]initialize['"]|\bclientInfo\b/i,
];
/** A larger file that imports nothing from the SDK is a bundle. */
const MAX_CUE_LENGTH = 500_000;
const RE_EXPORT = /\bexport\s+(\*|\{[^}]*\})\s*from\b|__exportStar\(/;
/** How far below MCP code its calls are followed. Without a limit, one server would pull in a whole application. */
const IMPORT_HOPS = 4;
/** How far up from MCP code its servers and transports are followed. */
const IMPORTER_HOPS = 3;

const isAboutZod = (specifier: string): boolean => isZodSpecifier(specifier) || specifier === 'zod-to-json-schema';

export function scan(path: string): Scanned {
  const { text } = readSource(path);
  // Copied, because a slice of a string keeps all of it in memory.
  const specifiers = structuredClone([...text.matchAll(SPECIFIER)].map(([, specifier = '']) => specifier));
  const mentionsSdk = specifiers.some(specifier => parseSpecifier(specifier)) || V1_PATH.test(text);
  const hasCue = text.length < MAX_CUE_LENGTH && CUES.some(cue => cue.test(text));
  return { specifiers, mentionsSdk, hasCue, isBarrel: RE_EXPORT.test(text) };
}

/** The files that mention the SDK, and those that servers, handlers or schemas can flow to or from. */
export function filesThatMatter(
  scanned: Map<string, Scanned>,
  packages: Packages,
  resolve: Project['resolve'],
): string[] {
  const paths = [...scanned.keys()].filter(path => !isHelperSpecifier(path));
  const sdkFiles = paths.filter(path => scanned.get(path)?.mentionsSdk);
  if (sdkFiles.length === 0) return [];

  const imports = new Map<string, string[]>();
  const importers = new Map<string, string[]>();
  for (const path of paths) {
    for (const specifier of scanned.get(path)?.specifiers ?? []) {
      const target = resolve(path, specifier);
      if (!target || !('path' in target)) continue;
      append(imports, path, target.path);
      append(importers, target.path, path);
    }
  }
  const importsOf = (path: string): string[] => imports.get(path) ?? [];
  const throughBarrels = (path: string): Set<string> =>
    closure(importsOf(path), imported => (scanned.get(imported)?.isBarrel ? importsOf(imported) : []));
  const withImports = (roots: string[]): Set<string> => within(IMPORT_HOPS, roots, throughBarrels);
  const withImporters = (roots: string[]): Set<string> =>
    within(IMPORTER_HOPS, roots, path => importers.get(path) ?? []);
  const inPackagesOf = (files: Iterable<string>, test: (file: Scanned) => boolean): string[] => {
    const owners = new Set([...files].map(path => packages.ownerOf(path)));
    return paths.filter(path => test(scanned.get(path)!) && owners.has(packages.ownerOf(path)));
  };

  const roots = [...sdkFiles, ...inPackagesOf(withImporters(sdkFiles), ({ hasCue }) => hasCue)];
  const chosen = new Set([...withImports(roots), ...withImporters(roots)]);
  // A package has one zod, so all its uses decide whether it can move.
  for (const path of inPackagesOf(chosen, ({ specifiers }) => specifiers.some(isAboutZod))) {
    for (const user of [path, ...(importers.get(path) ?? [])]) chosen.add(user);
  }
  return paths.filter(path => chosen.has(path));
}

function within(hops: number, starts: string[], next: (path: string) => Iterable<string>): Set<string> {
  const found = new Set(starts);
  let edge = starts;
  for (let hop = 0; hop < hops; hop++) {
    edge = unique(edge.flatMap(path => [...next(path)])).filter(path => !found.has(path));
    for (const path of edge) found.add(path);
  }
  return found;
}
