import { unique } from '../../collections';
import { fact, factByFile, type Analysis } from '../../mcp/analysis';
import { HELD_AT_2025 } from '../../mcp/serving/rules';
import type { Serving } from '../../mcp/serving/serving';
import { stdioServings } from '../../mcp/serving/stdio-servings';
import { isReference } from '../../source/ast';
import type { Pass, Transform } from '../../transform/transform';
import { addAdapters, optionalRequestsOf } from '../adapters';
import { remediesOf } from '../blockers';
import { forgetInstance, writeOnceOnly } from '../factory';
import { completeTransports } from './entry-transport';
import { setUpOf, type Factory } from './factory';
import { redocument, retype } from './handle';
import { handOverAt, isEnding } from './handle-uses';
import { exportFactory } from './imported-server';
import { keepInputsOpen } from './input';
import { deferFake } from './parameter';
import { stdioPlans, type StdioPlan } from './plan';
import { passFactory, serveFactory } from './serve-factory';
import { serveInstance } from './serve-instance';

const plansIn = factByFile(stdioPlans, plan => (plan.form === 'held' ? plan.todo.node : plan.connection.call));

const passedFactoriesIn = factByFile(
  analysis =>
    stdioPlans(analysis).flatMap(plan =>
      plan.form === 'factory' && plan.factory.kind === 'parameter' ? [plan.factory] : [],
    ),
  ({ argument }) => argument,
);

const fakesIn = factByFile(
  analysis =>
    stdioPlans(analysis).flatMap(plan =>
      plan.form === 'factory' && plan.factory.kind === 'parameter' ? plan.factory.fakes : [],
    ),
  fake => fake,
);

const handOvers = fact(analysis =>
  stdioPlans(analysis)
    .flatMap(plan => (plan.form === 'factory' ? plan.factory.left : []))
    .flatMap(use => (!isEnding(analysis, use) && handOverAt(analysis, use)) || []),
);

const handleTypesIn = factByFile(
  analysis => unique(handOvers(analysis).flatMap(({ types }) => types)),
  type => type,
);

const returningIn = factByFile(
  analysis => unique(handOvers(analysis).flatMap(({ returning }) => returning)),
  fn => fn,
);

const factoriesOf = (analysis: Analysis): Factory[] =>
  stdioPlans(analysis)
    .flatMap(plan => (plan.form === 'factory' ? plan.factory : []))
    .map(factory => (factory.kind === 'parameter' ? factory.passed : factory));

const singletonsIn = factByFile(
  analysis => factoriesOf(analysis).flatMap(factory => (factory.kind === 'variable' && factory.lift.singleton) || []),
  ({ guard }) => guard,
);

const onceOnlyIn = factByFile(
  analysis => {
    const all = factoriesOf(analysis).flatMap(factory => setUpOf(factory).onceOnly ?? []);
    return [...new Map(all.map(one => [one.maker, one])).values()];
  },
  ({ maker }) => maker,
);

const exportedLiftsIn = factByFile(
  analysis => factoriesOf(analysis).flatMap(factory => (factory.kind === 'imported' ? factory.home : [])),
  ({ lift }) => lift.creation,
);

const serve: Pass = (edit, analysis) => {
  for (const home of exportedLiftsIn(analysis, edit.file)) exportFactory(edit, home);
  for (const onceOnly of onceOnlyIn(analysis, edit.file)) writeOnceOnly(edit, onceOnly);
  for (const singleton of singletonsIn(analysis, edit.file)) forgetInstance(edit, singleton);
  for (const factory of passedFactoriesIn(analysis, edit.file)) passFactory(edit, analysis.flow, factory);
  for (const fake of fakesIn(analysis, edit.file)) deferFake(edit, fake);
  for (const type of handleTypesIn(analysis, edit.file)) retype(edit, type);
  for (const fn of returningIn(analysis, edit.file)) redocument(edit, fn);
  for (const plan of plansIn(analysis, edit.file)) {
    if (plan.form === 'factory') serveFactory(edit, analysis, plan);
    else if (plan.form === 'instance') serveInstance(edit, analysis, plan.connection, plan.transport);
  }
  // For most transports that the project makes itself, this leaves `complete` nothing to do.
  keepInputsOpen(edit, analysis);
};

/** It is the same for each form, and for a site that was rewritten earlier or by hand. */
export const complete: Pass = (edit, analysis) => {
  keepInputsOpen(edit, analysis);
  addAdapters(edit, analysis);
  completeTransports(edit, analysis);
};

complete.isLikelyNeeded = analysis => {
  const makesTransportInCall = (plan: StdioPlan): boolean =>
    plan.form !== 'held' && !plan.transport.isDefault && !isReference(plan.connection.transport);
  const needsMore = (serving: Serving): boolean =>
    serving.era !== '2025' || remediesOf(analysis, serving).length + optionalRequestsOf(analysis, serving).length > 0;
  return stdioPlans(analysis).some(makesTransportInCall) || stdioServings(analysis).some(needsMore);
};

export const transform = {
  id: 'serve-stdio',
  purpose: 'A stdio server answers both eras, with serveStdio',
  rules: [HELD_AT_2025],
  passes: [serve, complete],
  inspect: analysis => stdioPlans(analysis).flatMap(plan => (plan.form === 'held' ? [plan.todo] : [])),
} satisfies Transform;
