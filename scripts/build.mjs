// Compiles dist/ afresh, with declarations. Users wait for this twice in an install from a git URL, so it runs the
// native compiler and leaves the type check to `npm run typecheck`.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

/** Every run loads these. The others stay where npm put them, and load when they are needed. */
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
];

rmSync('dist', { recursive: true, force: true });
const compile = ['node_modules/typescript7/bin/tsc', '-p', 'tsconfig.build.json', '--noCheck'];
process.exitCode = spawnSync(process.execPath, compile, { stdio: 'inherit' }).status ?? 1;

// The command is one file, since finding and loading 600 modules takes longer than migrating a small server.
const { name, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const { metafile } = buildSync({
  entryPoints: ['bin/mcp-v2-transforms.ts'],
  outdir: 'dist/bin',
  bundle: true,
  external: [name, ...Object.keys(dependencies)].filter(each => !BUNDLED.includes(each)),
  mainFields: ['module', 'main'],
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
});

const folders = Object.keys(metafile.inputs).flatMap(file => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
const licences = [...new Set(folders)].sort().map(folder => {
  const licence = readdirSync(folder).find(file => /^licen[cs]e/i.test(file));
  return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${licence}`, 'utf8')}`;
});
writeFileSync('dist/bin/THIRD-PARTY-LICENSES.txt', licences.join('\n\n'));
