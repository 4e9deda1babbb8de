import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** Writes files into a temporary folder that lasts for one test. An object becomes JSON. */
export function makeTree(files: Record<string, string | Buffer | object>): string {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'mcp-tree-'))).replaceAll(path.sep, '/');
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const isText = typeof content === 'string' || Buffer.isBuffer(content);
    fs.mkdirSync(path.dirname(`${root}/${name}`), { recursive: true });
    fs.writeFileSync(`${root}/${name}`, isText ? content : `${JSON.stringify(content, null, 2)}\n`);
  }
  return root;
}

export function git(cwd: string, ...args: string[]): void {
  // Maintenance would go on in the background, and write to a folder that a test compares or removes.
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false', 'maintenance.auto=false'];
  execFileSync('git', [...settings.flatMap(setting => ['-c', setting]), ...args], { cwd, stdio: 'pipe' });
}

export function commitAll(root: string, ...forced: string[]): void {
  git(root, 'init');
  git(root, 'add', '.');
  if (forced.length > 0) git(root, 'add', '--force', ...forced);
  git(root, 'commit', '-m', 'Start');
}
