import { getOrCreate } from '../collections';

const SCOPE = '@modelcontextprotocol/';
export const V1_PACKAGE = `${SCOPE}sdk`;

const SDK_SPECIFIER =
  /^(npm:\/?|https?:\/\/[^@]+\/)?@modelcontextprotocol\/(sdk|server-legacy|server|client|core|node|express)(@[^/?]+)?(?:\/([^?]*))?(\?.*)?$/;

/** The versions that a `npm:` or URL specifier is given, since no manifest speaks for it. */
const MAJOR = '@2';

export interface SdkSpecifier {
  isV1: boolean;
  /** For v1 the path inside the package, such as `server/mcp`. For v2 the entry point, such as `server/stdio`. */
  module: string;
  /** `npm:` or a CDN's address, or nothing. */
  prefix: string;
}

/** The flow asks this of each value that comes from a module. */
const parsed = new Map<string, SdkSpecifier | undefined>();

export function parseSpecifier(specifier: string | undefined): Readonly<SdkSpecifier> | undefined {
  return specifier?.includes(SCOPE) ? getOrCreate(parsed, specifier, () => partsOf(specifier)) : undefined;
}

function partsOf(specifier: string): SdkSpecifier | undefined {
  const [, prefix = '', name, , subpath = ''] = SDK_SPECIFIER.exec(specifier) ?? [];
  if (name === undefined) return undefined;
  if (name !== 'sdk') return { isV1: false, module: subpath ? `${name}/${subpath}` : name, prefix };
  const module = subpath.replace(/^dist\/(esm\/|cjs\/)?/, '').replace(/(\/index)?(\.d)?(\.[cm]?[jt]s)?$/, '');
  return { isV1: true, module, prefix };
}

/** The specifier of a v2 entry point. */
export function v2Specifier(entry: string, prefix = ''): string {
  return prefix + SCOPE + (prefix ? entry.replace(/^[^/]+/, name => name + MAJOR) : entry);
}

/** `zod` for `zod/v4`; nothing for a relative path, an alias, a URL or a built-in with its `node:` prefix. */
export function packageNameOf(specifier: string): string | undefined {
  return /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/.exec(specifier)?.[0];
}

export const isZodSpecifier = (specifier: string): boolean =>
  /^(npm:|https:\/\/[^@]+\/)?zod(@[^/]+)?(\/|$)/.test(specifier);

/** A package, a built-in or a URL, as opposed to a relative path or an alias such as `@/lib`. */
export const isExternalSpecifier = (specifier: string): boolean =>
  packageNameOf(specifier) !== undefined || /^[a-z]+:/.test(specifier);
