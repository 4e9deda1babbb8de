import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Setback } from '../setback';

/** A git hook sets these, and they would point the copy's git at the user's repository. */
const REPOSITORY_VARIABLE = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;

export function withoutRepository(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLE.test(name)));
}

/** Runs git so that it neither refreshes an index nor starts a monitor, and returns its output. */
export async function git(cwd: string, ...args: string[]): Promise<string> {
  const options = ['--no-optional-locks', '-c', 'core.fsmonitor=', '-c', 'core.longpaths=true'];
  const env = { ...withoutRepository(process.env), GIT_LFS_SKIP_SMUDGE: '1' };
  try {
    const { stdout } = await promisify(execFile)('git', [...options, ...args], { cwd, env, maxBuffer: Infinity });
    return stdout.replace(/\n$/, '');
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    throw new Setback(`git failed: ${stderr?.trim() || message}`);
  }
}
