// Joins the command's modules, since finding and loading 600 of them takes longer than migrating a small server.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

/**
 * Every run loads these, short of zod, of which a JSON report takes a small part. The others stay where npm put them,
 * and load when they are needed.
 */
const BUNDLED = [
  '@babel/parser',
  'commander',
  'diff',
  'get-tsconfig',
  'jsonc-parser',
  'magic-string',
  'package-manager-detector',
  'picocolors',
  'semver',
  'write-file-atomic',
  'zod',
];

/** What the arguments choose is loaded after them. All parts have to share one class of error. */
const APART = [
  [/^\.\/run\.js$/, './run.js'],
  [/\/verify\/run\.js$/, '../lib/verify/run.js'],
  [/\/usage-error$/, '../lib/usage-error.js'],
];

const keepApart = {
  name: 'keep-apart',
  setup({ onResolve }) {
    for (const [filter, path] of APART) onResolve({ filter }, () => ({ path, external: true }));
  },
};

function licenceIn(folder) {
  const file = readdirSync(folder).find(name => /^licen[cs]e/i.test(name));
  return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
}

export async function bundleCommand() {
  const { name, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const options = {
    outdir: 'dist/bin',
    bundle: true,
    external: [name, ...Object.keys(dependencies).filter(each => !BUNDLED.includes(each))],
    plugins: [keepApart],
    mainFields: ['module', 'main'],
    platform: 'node',
    target: 'node20',
    minifyWhitespace: true,
    lineLimit: 200,
    metafile: true,
  };
  const results = await Promise.all([
    // `import()` would start the ESM loader, which searches all of a CommonJS file for its exports.
    build({ ...options, entryPoints: ['bin/mcp-v2-transforms.ts'], supported: { 'dynamic-import': false } }),
    build({ ...options, entryPoints: ['lib/cli/run.ts'] }),
  ]);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap(file => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  writeFileSync('dist/bin/THIRD-PARTY-LICENSES.txt', [...folders].sort().map(licenceIn).join('\n\n'));
}
