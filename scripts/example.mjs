// Migrates a copy of the bundled example, so that the example itself stays on v1: `npm run example`.
import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';

const copy = '.scratch/notes';
rmSync(copy, { recursive: true, force: true });
cpSync('examples/notes', copy, { recursive: true });
const { status } = spawnSync(process.execPath, ['dist/bin/mcp-v2-transforms.js', copy], { stdio: 'inherit' });
process.exitCode = status ?? 1;
