import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const inCheckout = path => fileURLToPath(new URL(`../${path}`, import.meta.url));
/** A path from the command line. npm runs scripts in the package's folder, and not where it was called. */
export const fromCaller = path => resolve(process.env.INIT_CWD ?? '', path);
const PEAK_MEMORY = inCheckout('bench/peak-memory.cjs');
/** Noise matters little in a run this long, so it is not repeated. */
const LONG_RUN_SECONDS = 30;

export const OURS = [inCheckout('dist/bin/mcp-v2-transforms.js')];
export const OFFICIAL = [inCheckout('node_modules/.bin/mcp-codemod'), 'v1-to-v2'];

/** `{ seconds, megabytes }` of a process that migrates the tree, or `{ failure }`. */
function runOnce(tool, tree, timeout) {
  tree.reset();
  const started = performance.now();
  const { error, status, signal, output } = spawnSync(
    process.execPath,
    ['--require', PEAK_MEMORY, ...tool, ...tree.args],
    {
      stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
      maxBuffer: Infinity,
      timeout: timeout * 1000,
      killSignal: 'SIGKILL',
    },
  );
  const seconds = (performance.now() - started) / 1000;
  if (error?.code === 'ETIMEDOUT') return { failure: `not done in ${timeout} s` };
  if (!tree.statuses.includes(status))
    return { failure: `failed (${signal ?? `exit ${status}`}) after ${seconds.toFixed(0)} s` };
  if (!tree.isMigrated(String(output[1]))) return { failure: 'did not migrate' };
  return { seconds, megabytes: Number(output[3]) / 1024 };
}

/** Runs the `[tool, tree]` pairs in turn. Each gets its median time and its highest peak of memory. */
export function measure(pairs, { runs, timeout }) {
  const samples = pairs.map(() => []);
  const isSettled = ({ failure, seconds }) => failure || seconds > LONG_RUN_SECONDS;
  for (let run = 0; run < runs; run++) {
    for (const [i, [tool, tree]] of pairs.entries()) {
      if (!samples[i].some(isSettled)) samples[i].push(runOnce(tool, tree, timeout));
    }
  }
  return samples.map(summarize);
}

function summarize(samples) {
  const failed = samples.find(({ failure }) => failure);
  if (failed) return failed;
  const times = samples.map(({ seconds }) => seconds).sort((a, b) => a - b);
  return { seconds: times[times.length >> 1], megabytes: Math.max(...samples.map(({ megabytes }) => megabytes)) };
}
