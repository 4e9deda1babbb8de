import { factByFile } from '../lib/analysis/analysis';
import { stdioPlans } from '../lib/analysis/stdio/plan';
import { standalone } from '../lib/engine/standalone';
import type { Pass, Transform } from '../lib/engine/transform';
import { passFactory, serveFactory } from '../lib/rewrite/stdio/serve-factory';
import { serveInstance } from '../lib/rewrite/stdio/serve-instance';

const plansIn = factByFile(stdioPlans, ({ connection }) => connection.call);

const passedFactoriesIn = factByFile(
  analysis =>
    stdioPlans(analysis).flatMap(plan =>
      plan.form === 'factory' && plan.factory.kind === 'parameter' ? [plan.factory] : [],
    ),
  ({ argument }) => argument,
);

const serve: Pass = (edit, analysis) => {
  for (const factory of passedFactoriesIn(analysis, edit.file)) passFactory(edit, analysis.flow, factory);
  for (const plan of plansIn(analysis, edit.file)) {
    if (plan.form === 'factory') serveFactory(edit, analysis.flow, plan);
    else if (plan.form === 'instance') serveInstance(edit, plan);
  }
};

export const transform: Transform = {
  id: 'serve-stdio',
  purpose: 'A stdio server answers both eras, with serveStdio',
  rules: ['held-at-2025'],
  passes: [serve],
  inspect: analysis => stdioPlans(analysis).flatMap(plan => (plan.form === 'held' ? [plan.todo] : [])),
};

export default standalone(transform);
