import { workTreeOf } from '../../project/git';
import { realPathOf } from '../../project/paths';
import { UsageError } from '../../usage-error';
import { git } from './git';

export interface Revision {
  /** The ref as the user gave it, with its commit. */
  label: string;
  commit: string;
  /** The user's work tree, and the current folder within it. */
  root: string;
  cwd: string;
}

export async function findRevision(ref: string): Promise<Revision> {
  const cwd = realPathOf('.');
  const root = workTreeOf(cwd);
  if (!root) throw new UsageError('--against-ref needs a git repository, and this folder is in none.');
  const unusable = (error: Error): never => {
    throw new UsageError(`Cannot compare with ${ref}, which must name a commit. ${error.message}`);
  };

  const commit = await git(root, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`).catch(unusable);
  const [tree, headTree] = (await git(root, 'rev-parse', `${commit}^{tree}`, 'HEAD^{tree}').catch(unusable)).split(
    '\n',
  );
  if (tree === headTree && (await git(root, 'status', '--porcelain', '--untracked-files=no').catch(unusable)) === '') {
    throw new UsageError(
      `Your files are the same as in ${ref}, so comparing would prove nothing. Name the commit before the migration, such as HEAD~1.`,
    );
  }
  return { label: commit.startsWith(ref) ? ref : `${ref} (${commit.slice(0, 7)})`, commit, root, cwd };
}
