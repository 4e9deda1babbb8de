// Completes `npm ci` and `npm install` with the tools/ workspace, as the lockfile has it.
import { execSync } from 'node:child_process';

// npm sets this in the clone where it builds a git dependency, and no test runs there.
if (!process.env._PACOTE_NO_PREPARE_) {
  execSync('npm install --workspaces --include-workspace-root --no-save --ignore-scripts --no-audit --no-fund', {
    stdio: 'inherit',
  });
}
