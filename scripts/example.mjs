// Migrates a copy of the bundled example, so that the example itself stays on v1: `npm run example`.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';

const copy = '.scratch/notes';
rmSync(copy, { recursive: true, force: true });
cpSync('examples/notes', copy, { recursive: true });
// Makes the copy a project of its own, rather than a part of this checkout's workspace.
execFileSync('git', ['init', '--quiet', copy]);
const { status } = spawnSync(process.execPath, ['dist/bin/mcp-v2-transforms.js', copy, '--force'], { stdio: 'inherit' });
process.exitCode = status ?? 1;
