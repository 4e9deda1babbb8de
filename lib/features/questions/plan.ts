// Which questions can be asked by `input_required`, and which calls then have to hand that result up to the SDK.
import type * as t from '@babel/types';
import { unique } from '../../collections';
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import type { Handler } from '../../mcp/handlers';
import { isCall, parametersOf, type Node } from '../../source/ast';
import { contextSourceAt, type ContextSource } from '../context';
import { canReturnMore, usesOf } from './askers';
import { exitAt, type Exit } from './exits';
import { leadsToCaller, pathAtCall, pathOf, type Path } from './own-client';
import { questions, type Question } from './questions';
import { mayRunAgain } from './rerun';
import { isOnPlainServer } from './servers';

/** A question, or a call of a function that asks one. */
export interface Step extends Exit {
  source: ContextSource;
  question?: Question;
  /** The function that is called, if this call has to give it a context. */
  needsContext?: t.Function;
}

const mayAsk = ({ kind, method = '' }: Handler): boolean =>
  /^(tool|prompt|resource)$/.test(kind) ||
  (kind === 'request' && /^(tools\/call|prompts\/get|resources\/read)$/.test(method));

/** The steps from a call up to every handler that leads to it. `paths` must all stand for the calling client. */
function stepsFrom(analysis: Analysis, call: Node, paths: Path[], below: t.Function[] = []): Step[] | undefined {
  const exit = isCall(call) && !isInTest(analysis, call) ? exitAt(call) : undefined;
  const source = exit && contextSourceAt(analysis, call);
  if (!exit || source?.fn !== exit.fn || source.signatures?.length || below.includes(exit.fn)) return undefined;
  const { fn } = exit;
  const uses = canReturnMore(fn) ? usesOf(analysis, fn) : undefined;
  if (!uses || uses.calls.length + uses.handlers.length === 0) return undefined;
  const context = source.parameter?.identifier;
  const all = context ? [...paths, { root: context, keys: [] }] : paths;
  const isRight = (handler: Handler): boolean =>
    mayAsk(handler) &&
    isOnPlainServer(analysis, handler) &&
    all.every(path => leadsToCaller(analysis.flow, path, fn, handler));
  if (!uses.handlers.every(isRight)) return undefined;

  const steps: Step[] = [{ ...exit, source }];
  for (const caller of uses.calls) {
    const outer = all.flatMap(path => pathAtCall(path, fn, caller) ?? []);
    const getsContext = context ? caller.arguments.length > parametersOf(fn).indexOf(context) : source.calls;
    const [first, ...rest] =
      (outer.length === all.length && getsContext && stepsFrom(analysis, caller, outer, [...below, fn])) || [];
    if (!first) return undefined;
    steps.push({ ...first, needsContext: context ? undefined : fn }, ...rest);
  }
  return steps;
}

function routeOf(analysis: Analysis, question: Question): Step[] {
  const sender = pathOf(question.sender);
  const [first, ...rest] = (sender && stepsFrom(analysis, question.call, [sender])) ?? [];
  return first ? [{ ...first, question }, ...rest] : [];
}

/** A question may follow another only if that one is rewritten too, so this drops routes until all that are left hold. */
function safeAmong(analysis: Analysis, routes: Step[][]): Step[][] {
  const replayed = new Set<Node>(routes.flat().map(({ call }) => call));
  const safe = routes.filter(route => route.every(step => mayRunAgain(analysis, step, replayed)));
  return safe.length === routes.length ? safe : safeAmong(analysis, safe);
}

export const plannedSteps = fact((analysis): Step[] => {
  const routes = questions(analysis).map(question => routeOf(analysis, question));
  const steps = safeAmong(
    analysis,
    routes.filter(route => route.length > 0),
  ).flat();
  return unique(steps.map(({ call }) => call)).map(call => steps.find(step => step.call === call)!);
});
