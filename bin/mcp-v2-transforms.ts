#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { main } from '../lib/cli/program';

// A run is over in seconds, and by default V8 spends a fifth of them on inlining that comes too late to pay.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=60');
// Each round of edits leaves its trees behind, and by default V8 lets them pile up to four times what is in use.
setFlagsFromString('--heap-growing-percent=250');
// What lasts in one round is garbage in the next, and each time that V8 learns so it throws compiled code away.
setFlagsFromString('--no-allocation-site-pretenuring');

const manifest = readFileSync(require.resolve('mcp-v2-transforms/package.json'), 'utf8');
const { version } = JSON.parse(manifest) as { version: string };

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

void main(process.argv, version);
