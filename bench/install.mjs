// Times a first `npx` from a git URL: `node bench/install.mjs [--cold] [revision...]`.
// Each run has an empty npx folder. With --cold, npm's download cache is empty too.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { inCheckout } from './measure.mjs';
import { RELEASED } from './released.mjs';

const { values, positionals } = parseArgs({ options: { cold: { type: 'boolean' } }, allowPositionals: true });
const output = (command, args, cwd) => execFileSync(command, args, { cwd, encoding: 'utf8' }).trim();
const downloads = path.join(output('npm', ['config', 'get', 'cache']), '_cacache');

for (const revision of positionals.length > 0 ? positionals : [RELEASED, 'HEAD']) {
  const url = `git+${pathToFileURL(inCheckout(''))}#${output('git', ['rev-parse', revision], inCheckout(''))}`;
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mcp-install-'));
  try {
    if (!values.cold) fs.symlinkSync(downloads, path.join(folder, '_cacache'), 'junction');
    const started = performance.now();
    output('npx', ['--yes', `--cache=${folder}`, url, '--version'], folder);
    console.log(`${revision}: ${((performance.now() - started) / 1000).toFixed(1)} s`);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
