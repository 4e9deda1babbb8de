import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { git } from './project-tree';
import { reservePort } from './support/ports';

const bin = path.resolve(process.env.MCP_V2_BIN ?? 'dist/bin/mcp-v2-transforms.js');
const folder = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'verify-ref-')));
afterAll(() => fs.rmSync(folder, { recursive: true }));

const plain = fs.readFileSync('__testfixtures__/verify/plain.mjs', 'utf8');
const serving = description => `import { serve } from './plain.mjs'; serve(${description}, process.argv[2]);`;

function write(root, files: Record<string, string | object>) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

/** A repository with one commit, and a temporary folder of its own so that a test can see what is left there. */
function repository(committed) {
  const home = fs.mkdtempSync(path.join(folder, 'case-'));
  const [root, temporary] = [path.join(home, 'my project'), path.join(home, 'tmp')];
  fs.mkdirSync(temporary);
  write(root, committed);
  git(root, 'init');
  git(root, 'add', '.');
  git(root, 'commit', '-m', 'Before');
  const env = { ...process.env, NO_COLOR: '1', TMPDIR: temporary, TEMP: temporary, npm_config_offline: 'true' };
  const verify = (within, ...args) =>
    new Promise<{ status; stdout: string; stderr: string }>(resolve => {
      const options = { cwd: path.join(root, within), env };
      execFile(process.execPath, [bin, 'verify', '--era', '2025', ...args], options, (error, stdout, stderr) =>
        resolve({ status: error ? error.code : 0, stdout, stderr }),
      );
    });
  const leftOver = () => fs.readdirSync(temporary).filter(name => name.startsWith('mcp-verify-'));
  return { root, env, verify, leftOver };
}

const stateOf = root =>
  (fs.readdirSync(root, { recursive: true }) as string[]).map(name => [
    name,
    fs.lstatSync(path.join(root, name)).mtimeMs,
  ]);

describe('--against-ref', () => {
  test('installs and builds a workspace package, with its .env, and leaves the tree and .git alone', async () => {
    const copy = (from, to) => `node -e "fs.cpSync('${from}','${to}',{recursive:true})"`;
    const index = `import fs from 'node:fs'; import words from 'words';
      ${serving("[words, fs.readFileSync('.env', 'utf8'), process.cwd()].join()")}`;
    const { root, verify, leftOver } = repository({
      '.gitignore': 'dist\n.env\nnode_modules\n',
      'package.json': { workspaces: ['packages/*'], scripts: { prepare: 'git config core.hooksPath .husky' } },
      'packages/words/package.json': { name: 'words', main: 'dist/index.mjs', scripts: { build: copy('src', 'dist') } },
      'packages/words/src/index.mjs': "export default 'old'",
      'packages/app/package.json': {
        name: 'app',
        dependencies: { words: '*' },
        scripts: { build: copy('src', 'dist') },
      },
      'packages/app/src/index.mjs': index,
      'packages/app/src/plain.mjs': plain,
    });
    write(root, {
      'packages/words/src/index.mjs': "export default 'new'",
      'node_modules/words/index.js': "module.exports = 'new'",
      'packages/app/dist/index.mjs': index,
      'packages/app/dist/plain.mjs': plain,
      'packages/app/.env': 'REGION=eu',
    });
    const before = stateOf(root);
    const app = path.join(root, 'packages/app');
    const args = ['--against-ref', 'HEAD', '--format', 'json', '--', 'node', path.join(app, 'dist/index.mjs')];
    const { status, stdout } = await verify('packages/app', ...args);
    expect(JSON.parse(stdout).comparisons[0].differences).toEqual([
      {
        subject: 'tool tell',
        change: 'description changed',
        values: { before: `old,REGION=eu,${app}`, after: `new,REGION=eu,${app}` },
      },
    ]);
    expect(stateOf(root)).toEqual(before);
    expect({ status, left: leftOver() }).toEqual({ status: 1, left: [] });
  });

  test('runs two HTTP servers in turn on one port, with the submodule that each revision pins', async () => {
    const library = repository({ 'plain.mjs': plain });
    const { root, verify } = repository({ 'server.mjs': serving('process.env.TOLD.trim()').replace('./', './lib/') });
    git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', library.root, 'lib');
    git(root, 'commit', '-m', 'Add the library');
    fs.appendFileSync(path.join(root, 'server.mjs'), '// migrated');
    const port = await reservePort();

    const server = ['--url', `http://127.0.0.1:${port}/mcp`, '--', 'node', 'server.mjs', String(port)];
    const { status, stdout } = await verify('.', '--against-ref', 'HEAD', '--env', 'TOLD=same', ...server);
    expect(stdout).toMatch(/No difference from HEAD \(\w{7}\) in 2025\./);
    expect(status).toBe(0);
  });

  test('refuses a ref that is unknown or the same as the tree, and fails if the revision does not install', async () => {
    const scripts = { preinstall: `node -e "console.log('disk on fire'); process.exit(3)"` };
    const { root, verify, leftOver } = repository({
      'package.json': { scripts },
      'plain.mjs': plain,
      's.mjs': serving(1),
    });
    const against = ref => verify('.', '--against-ref', ref, '--', 'node', 's.mjs');
    expect(await against('nowhere')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('must name a commit'),
    });
    expect(await against('HEAD')).toMatchObject({ status: 2, stderr: expect.stringContaining('would prove nothing') });

    write(root, { 's.mjs': serving("'new'") });
    const { status, stdout } = await against('HEAD');
    expect(stdout).toMatch(/npm install exited with status 3\.\n {2}End of its log:[^]*\| disk on fire/);
    expect(stdout).toContain('but could not be compared.');
    expect({ status, left: leftOver() }).toEqual({ status: 1, left: [] });
  });

  test('fails if the old server breaks off before all could be compared', async () => {
    const crash = "process.stdin.on('data', chunk => chunk.includes('tools/call') && process.exit(9));";
    const { root, verify } = repository({ 'plain.mjs': plain, 's.mjs': crash + serving("'same'") });
    write(root, { 's.mjs': serving("'same'") });
    const { status, stdout } = await verify(
      '.',
      '--against-ref',
      'HEAD',
      '--call',
      'tell',
      '{}',
      '--',
      'node',
      's.mjs',
    );
    expect(stdout).toContain('failed in 2025:\n  tools/call tell failed. The server exited with status 9.');
    expect(stdout).toContain('but could not be compared in full.');
    expect(status).toBe(1);
  });

  test.skipIf(process.platform === 'win32')('Ctrl-C during the install removes the copy', async () => {
    const mark = path.join(folder, 'installing');
    const scripts = { preinstall: `touch '${mark}' && sleep 100` };
    const { root, env, leftOver } = repository({
      'package.json': { scripts },
      'plain.mjs': plain,
      's.mjs': serving(1),
    });
    write(root, { 's.mjs': serving("'new'") });
    const args = [bin, 'verify', '--era', '2025', '--against-ref', 'HEAD', '--', 'node', 's.mjs'];
    const child = spawn(process.execPath, args, { cwd: root, env });
    await vi.waitFor(() => fs.statSync(mark), { timeout: 60_000 });
    expect(leftOver()).toHaveLength(1);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    expect(leftOver()).toEqual([]);
  });
});
