import { factByFile } from '../../mcp/analysis';
import { HELD_AT_2025 } from '../../mcp/serving/rules';
import type { Pass, Transform } from '../../transform/transform';
import { stdioPlans } from './plan';
import { passFactory, serveFactory } from './serve-factory';
import { serveInstance } from './serve-instance';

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

export const transform = {
  id: 'serve-stdio',
  purpose: 'A stdio server answers both eras, with serveStdio',
  rules: [HELD_AT_2025],
  passes: [serve],
  inspect: analysis => stdioPlans(analysis).flatMap(plan => (plan.form === 'held' ? [plan.todo] : [])),
} satisfies Transform;
