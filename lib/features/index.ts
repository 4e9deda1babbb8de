import type { MigrateOptions } from '../options';
import type { Pass, Step, Transform } from '../transform/transform';
import { UsageError } from '../usage-error';
import { auth } from './auth';
import { blockersTransform } from './blockers';
import { changedBehaviour } from './changed-behaviour';
import { clientIdentity } from './client-identity';
import { clientLists, clientNegotiation, resultSchemas } from './clients';
import { handlerContext } from './context';
import { errors } from './errors';
import { serveHttp } from './http';
import { imports } from './imports';
import { mocks, updateServerDoubles } from './mocks';
import { notes } from './notes';
import { official } from './official';
import { clientQuestions } from './questions';
import { registration, requestHandlers } from './registration';
import { resultTypes } from './result-types';
import { sessionState } from './sessions';
import { serverFactory } from './shared-server';
import { completeStdio, serveStdio } from './stdio';
import { tasks } from './tasks';
import { inputSchema, zod } from './zod';

/** In the order in which they run. Imports move after all rewrites, which need to see what still comes from v1. */
const IN_ORDER = [
  registration,
  requestHandlers,
  inputSchema,
  zod,
  handlerContext,
  clientIdentity,
  errors,
  resultSchemas,
  clientLists,
  auth,
  resultTypes,
  clientQuestions,
  serverFactory,
  serveStdio,
  serveHttp,
  clientNegotiation,
  mocks,
  official,
  imports,
  sessionState,
  blockersTransform,
  tasks,
  changedBehaviour,
  notes,
];

/** Each has places of its own, and knows the v1 form of the others'. They run first. */
const REWRITES = [
  registration,
  requestHandlers,
  inputSchema,
  handlerContext,
  errors,
  resultSchemas,
  clientLists,
].flatMap(({ passes }): Pass[] => passes);
/** Each has places of its own: the entry point for stdio, routes, clients, and tests. */
const COMPLETIONS = [completeStdio, ...serveHttp.passes, ...clientNegotiation.passes, updateServerDoubles];

/** A pass outside these groups sees all edits so far. */
export function stepsOf(transforms: Transform[]): Step[] {
  const steps = transforms.flatMap(({ id, passes }) =>
    passes.map(pass => ({ transform: id, pass, group: [REWRITES, COMPLETIONS].find(group => group.includes(pass)) })),
  );
  return [...steps.filter(({ group }) => group === REWRITES), ...steps.filter(({ group }) => group !== REWRITES)];
}

export const TRANSFORMS: readonly Transform[] = IN_ORDER;
export type TransformRuleId = (typeof IN_ORDER)[number]['rules'][number]['id'];

export function selectTransforms({ only, skip = [] }: Pick<MigrateOptions, 'only' | 'skip'>): Transform[] {
  const unknown = [...(only ?? []), ...skip].find(id => !TRANSFORMS.some(transform => transform.id === id));
  if (unknown !== undefined) throw new UsageError(`There is no transform "${unknown}". --list shows them.`);
  return TRANSFORMS.filter(({ id }) => (only?.includes(id) ?? true) && !skip.includes(id));
}
