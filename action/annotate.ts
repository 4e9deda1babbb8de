import { realPathOf } from '../lib/project/paths';
import type { JsonReport } from '../lib/report/json-schema';
import { isOpenTodo } from '../lib/report/open-work';
import { count, oneLine } from '../lib/report/plain-text';
import { repositoryPaths } from './repository-path';
import type { Toolkit } from './toolkit';

/** GitHub shows ten annotations of each kind for a step and drops the rest. One is kept for the Action's own message. */
const PER_KIND = 9;

interface Annotation {
  file: string;
  line?: number;
  title: string;
  message: string;
}

/** Returns a sentence for the summary if some places got no annotation. */
export function annotate({ core }: Toolkit, report: JsonReport): string | undefined {
  const inRepository = repositoryPaths(report.root, realPathOf('.'));
  let leftOut = 0;
  for (const [kind, annotations] of annotationsByKind(report)) {
    for (const { file, line, title, message } of annotations.slice(0, PER_KIND)) {
      core[kind](oneLine(message), { title, file: inRepository(file), startLine: line });
    }
    leftOut += Math.max(0, annotations.length - PER_KIND);
  }
  if (leftOut === 0) return undefined;
  return `${count(leftOut, 'place')} got no annotation, because GitHub shows only ten of each kind.`;
}

function annotationsByKind({
  failures,
  findings,
  changes,
}: JsonReport): Map<'error' | 'warning' | 'notice', Annotation[]> {
  const fromFinding = ({ file, line, rule, obstacle, next }: JsonReport['findings'][number]): Annotation => ({
    file,
    line,
    title: `mcp-v2/${rule}`,
    message: `${obstacle} ${next}`,
  });
  const notes = findings.filter(finding => finding.level === 'note' && !finding.waived).map(fromFinding);
  const pending = changes
    .filter(change => !change.created)
    .map(({ file, firstLine, added, removed }) => ({
      file,
      line: firstLine,
      title: 'mcp-v2/pending-change',
      message: `A run would add ${count(added, 'line')} and remove ${removed}.`,
    }));
  return new Map([
    ['error', failures.map(({ file, line, reason }) => ({ file, line, title: 'mcp-v2/failed-file', message: reason }))],
    ['warning', findings.filter(isOpenTodo).map(fromFinding)],
    ['notice', [...pending, ...notes]],
  ]);
}
