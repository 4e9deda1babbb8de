// Compiles dist/ afresh, with declarations. Users wait for this twice in an install from a git URL, so it runs the
// native compiler and leaves the type check to `npm run typecheck`.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { bundleCommand } from './bundle.mjs';

rmSync('dist', { recursive: true, force: true });
const compile = ['node_modules/typescript7/bin/tsc', '-p', 'tsconfig.build.json', '--noCheck'];
process.exitCode = spawnSync(process.execPath, compile, { stdio: 'inherit' }).status ?? 1;
await bundleCommand();
