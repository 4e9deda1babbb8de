import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { fromCaller, inCheckout } from './measure.mjs';

/** The revision of release 0.1.0, which analysed the whole project anew after each pass. */
export const RELEASED = '14ffe65';

/** The command of that revision. Unless it is `built`, it is built once, from this repository's history. */
export function releasedCommand(built) {
  const folder = built ? fromCaller(built) : inCheckout(`.scratch/bench-${RELEASED}`);
  const bin = `${folder}/dist/bin/mcp-v2-transforms.js`;
  if (fs.existsSync(bin)) return [bin];
  if (built) throw new Error(`${bin} does not exist. Run npm ci there, or leave out --built.`);
  console.error(`Building ${RELEASED} in ${folder}`);
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  run('git', 'clone', '--quiet', '--no-checkout', inCheckout(''), '.');
  run('git', 'checkout', '--quiet', RELEASED);
  run('npm', 'ci', '--no-audit', '--no-fund');
  return [bin];
}
