import { createHash } from 'node:crypto';
import { clip } from '../lib/report/plain-text';
import type { Reports } from './dry-run';
import type { Toolkit } from './toolkit';

const MAX_REASON_LENGTH = 300;

/**
 * Updates the one comment for this path. A new one notifies everyone on the pull request, so only open work gets one.
 * Returns the reason if a comment was due and could not be written.
 */
export async function postComment(
  toolkit: Toolkit,
  path: string,
  { report, markdown }: Reports,
): Promise<string | undefined> {
  const { github, context } = toolkit;
  const number = context.payload.pull_request?.number;
  if (number === undefined) return report.openWork ? 'this run is not for a pull request.' : undefined;

  // Hashed, so that no path can end the HTML comment or push the body over GitHub's limit.
  const marker = `<!-- mcp-v2-transforms ${createHash('sha256').update(path).digest('hex').slice(0, 16)} -->`;
  const body = `${marker}\n${markdown}`;
  try {
    const existing = await findOwnComment(toolkit, number, marker);
    if (existing?.body?.trim() === body.trim()) return undefined;
    if (existing && (await update(toolkit, existing.id, body))) return undefined;
    if (report.openWork) await github.rest.issues.createComment({ ...context.repo, issue_number: number, body });
    return undefined;
  } catch (error) {
    return explain(error);
  }
}

async function findOwnComment(
  { github, context }: Toolkit,
  number: number,
  marker: string,
): Promise<{ id: number; body?: string } | undefined> {
  const comments = await github.paginate(github.rest.issues.listComments, {
    ...context.repo,
    issue_number: number,
    per_page: 100,
  });
  const marked = comments.filter(comment => comment.body?.startsWith(marker));
  if (marked.length === 0) return undefined;
  // Anyone can paste the marker, so the author has to match too. A workflow's or an app's token has no user.
  const login = await github.rest.users.getAuthenticated().then(
    ({ data }) => data.login,
    (error: unknown) => (statusOf(error) === 403 && !isRateLimit(error) ? undefined : Promise.reject(error)),
  );
  return marked.find(({ user }) => (login === undefined ? user?.type === 'Bot' : user?.login === login));
}

/** False if the comment was deleted after it was listed. */
async function update({ github, context }: Toolkit, id: number, body: string): Promise<boolean> {
  try {
    await github.rest.issues.updateComment({ ...context.repo, comment_id: id, body });
    return true;
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}

function explain(error: unknown): string {
  if (isRateLimit(error)) return "GitHub's rate limit was reached. Run the job again later.";
  const status = statusOf(error);
  const answer = clip(error instanceof Error ? error.message : String(error), MAX_REASON_LENGTH);
  // GitHub answers 404, not 403, where the token may not even see the resource.
  if (status === 404 || (status === 403 && answer.includes('not accessible'))) {
    return 'the token cannot write to this pull request. It is read-only for a fork and for Dependabot; otherwise, give the job `pull-requests: write`.';
  }
  return `the request to GitHub failed${status === undefined ? '' : ` with status ${status}`}: ${answer}`;
}

function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error && typeof error.status === 'number' ? error.status : undefined;
}

/** A rate limit can be a 403, like a missing permission; the message tells them apart. */
function isRateLimit(error: unknown): boolean {
  const status = statusOf(error);
  return status === 429 || (status === 403 && error instanceof Error && /rate limit/i.test(error.message));
}
