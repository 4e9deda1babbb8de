import { groupBy } from '../../collections';
import { factByFile } from '../../mcp/analysis';
import { startOf } from '../../source/ast';
import type { Pass, Transform } from '../../transform/transform';
import { takeContext } from '../context';
import { plannedSteps } from './plan';
import { StepWriter } from './write';

const stepsIn = factByFile(plannedSteps, ({ call }) => call);

const askByRetry: Pass = (edit, analysis) => {
  if (!analysis.project.isWhole) return;
  const inOrder = stepsIn(analysis, edit.file).toSorted((a, b) => startOf(a.call) - startOf(b.call));
  for (const [source, steps] of groupBy(inOrder, step => step.source)) {
    const writer = new StepWriter(edit, source.fn);
    for (const step of steps) writer.write(step);
    writer.widenReturnType();
    takeContext(edit, source);
  }
};

export const transform = {
  id: 'client-requests',
  purpose: 'Handlers that start with a question ask 2026-07-28 clients by inputRequired',
  rules: [],
  passes: [askByRetry],
} satisfies Transform;
