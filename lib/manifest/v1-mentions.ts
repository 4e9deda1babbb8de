// A bundler that is told to leave out, or to take in, the v1 package is told nothing of the v2 packages.
import { unique } from '../collections';
import type { Edits } from './edits';
import { lineAt } from './manifest';
import { usesOf, v2PackagesAmong, type Needs } from './needs';
import type { Package } from './packages';
import { BUILD_SETTINGS } from './rule';
import { V1, V2_PACKAGES } from './sdk-packages';
import { DOCKERFILE, settingsIn } from './settings-files';

const BUNDLERS =
  'astro|build|bundle|bunup|electron|esbuild|next|nitro|nuxt|rolldown|rollup|rs[a-z]+|tsdown|tsup|vite|webpack';
const SETTINGS = new RegExp(
  String.raw`^((${BUNDLERS})([.-][\w.-]+)?\.([cm]?[jt]s|json|sh)|[jt]sconfig.*\.json|serverless\.ya?ml|(netlify|wrangler)\.\w+|Makefile)$`,
);
const TSCONFIG = /\/[jt]sconfig[^/]*\.json$/;
/** A longer `bundle.js` is what a bundler wrote. */
const MAX_SETTINGS_LENGTH = 50_000;
const FIELDS = ['scripts', 'tsup', 'tsdown', 'unbuild', 'pkg', 'build'];

/** The name, also as a regular expression spells it. */
const MENTION = /@modelcontextprotocol\\*\/sdk(?![\w-])/g;
/** `--external:<v1>`, `--external <v1>/*` or `-e "<v1>"`. */
const FLAG = new RegExp(String.raw`(?<=\s)['"]?(--external[:= ]|-e )['"]?${V1}(/\*)?['"]?(?=\s|$)`, 'g');
/** The bare name in a list under a key such as `external`, `noExternal` or `serverExternalPackages`. */
const LISTED = new RegExp(
  String.raw`(?<=(?:[eE]xternal|[bB]undle|transpile)\w*['"]?\s*[:=]\s*\[[^\]{(]*)(['"])${V1}(/\*)?\1(?=\s*[,\]])`,
  'g',
);

const namesV2 = (text: string): boolean =>
  [...V2_PACKAGES.keys()].some(name => text.replaceAll('\\', '').includes(name));

/** An item that starts its line is followed by others that do. */
const listSeparatorAt = (text: string, index: number): string =>
  `,${/\r?\n[ \t]*$/.exec(text.slice(0, index))?.[0] ?? ' '}`;

export function renameV1InSettings(edits: Edits, needs: Needs[], stillOnV1: Set<Package>): void {
  const { packages } = edits;
  for (const holder of unique(needs.flatMap(({ pkg }) => packages.lineageOf(pkg)))) {
    const isBelow = (pkg: Package): boolean => packages.lineageOf(pkg).includes(holder);
    const uses = needs.filter(({ pkg }) => isBelow(pkg)).flatMap(each => [...usesOf(each)]);
    const names = v2PackagesAmong(new Map(uses.filter(([, use]) => use === 'runtime')));
    if (names.length > 0) renameIn(edits, holder, names, [...stillOnV1].some(isBelow));
  }
}

/** A `paths` entry that leads into the installed v1 only helped TypeScript to find its modules. v2 needs none. */
function dropPathsIntoV1(edits: Edits, file: string): void {
  if (!edits.textOf(file).includes(`node_modules/${V1}`) || !edits.mayWrite(file)) return;
  const tsconfig = edits.open(file);
  for (const key of tsconfig.keys(['compilerOptions', 'paths']).filter(key => key.startsWith(V1))) {
    const path = ['compilerOptions', 'paths', key];
    if ([tsconfig.get(path)].flat().every(target => String(target).includes(`node_modules/${V1}`)))
      tsconfig.remove(path);
  }
}

function renameIn(edits: Edits, pkg: Package, names: string[], keepsV1: boolean): void {
  const renamed = (text: string, pattern: RegExp, separatorAt: (index: number) => string): string =>
    namesV2(text)
      ? text
      : text.replace(pattern, (found, _opening, _subpaths, index: number) =>
          [...(keepsV1 ? [V1] : []), ...names].map(name => found.replace(V1, name)).join(separatorAt(index)),
        );
  const obstacle = `This names ${V1}, and the code now imports ${names.join(', ')}.`;
  const isSettled = (text: string): boolean => keepsV1 && namesV2(text);

  const manifest = edits.open(pkg.file);
  for (const path of FIELDS.flatMap(field => manifest.keys([field]).map(key => [field, key]))) {
    const script = manifest.getString(path);
    if (script !== undefined)
      manifest.set(
        path,
        renamed(script, FLAG, () => ' '),
      );
    const text = JSON.stringify(manifest.get(path));
    if (text.match(MENTION) && !isSettled(text)) edits.report(BUILD_SETTINGS, { file: pkg.file, path }, obstacle);
  }
  for (const file of [SETTINGS, DOCKERFILE].flatMap(name => settingsIn([pkg.directory], name))) {
    if (edits.textOf(file).length > MAX_SETTINGS_LENGTH) continue;
    if (TSCONFIG.test(file) && !keepsV1) dropPathsIntoV1(edits, file);
    const before = edits.textOf(file);
    edits.rewrite(
      file,
      renamed(before, LISTED, index => listSeparatorAt(before, index)),
    );
    const text = edits.textOf(file);
    for (const { index } of isSettled(text) ? [] : text.matchAll(MENTION)) {
      const lead = text.slice(text.lastIndexOf('\n', index) + 1, index);
      const isCommentOrImport = /^\s*(\/\/|\/?\*|#)|(from|require\(|import\()\s*['"]$/.test(lead);
      if (!isCommentOrImport) edits.report(BUILD_SETTINGS, { file, line: lineAt(text, index) }, obstacle);
    }
  }
}
