#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { main } from '../lib/cli/program';

const manifest = readFileSync(require.resolve('mcp-v2-transforms/package.json'), 'utf8');
const { version } = JSON.parse(manifest) as { version: string };

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

void main(process.argv, version);
