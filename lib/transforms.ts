import { transform as blockers } from '../transforms/blockers';
import { transform as changedBehaviour } from '../transforms/changed-behaviour';
import { transform as clientIdentity } from '../transforms/client-identity';
import { transform as clientNegotiation } from '../transforms/client-negotiation';
import { transform as errors } from '../transforms/errors';
import { transform as handlerContext } from '../transforms/handler-context';
import { transform as imports } from '../transforms/imports';
import { transform as inputSchema } from '../transforms/input-schema';
import { transform as mocks } from '../transforms/mocks';
import { transform as notes } from '../transforms/notes';
import { transform as official } from '../transforms/official';
import { transform as registration } from '../transforms/registration';
import { transform as requestHandlers } from '../transforms/request-handlers';
import { transform as resultSchemas } from '../transforms/result-schemas';
import { transform as resultTypes } from '../transforms/result-types';
import { transform as serveHttp } from '../transforms/serve-http';
import { transform as serveStdio } from '../transforms/serve-stdio';
import { transform as serverFactory } from '../transforms/server-factory';
import { transform as sessionState } from '../transforms/session-state';
import { transform as tasks } from '../transforms/tasks';
import { transform as zod } from '../transforms/zod';
import type { Transform } from './engine/transform';
import type { MigrateOptions } from './options';
import { UsageError } from './usage-error';

/** In the order in which they run. Imports move after all rewrites, which need to see what still comes from v1. */
export const TRANSFORMS: readonly Transform[] = [
  registration,
  requestHandlers,
  inputSchema,
  zod,
  handlerContext,
  clientIdentity,
  errors,
  resultSchemas,
  resultTypes,
  serverFactory,
  serveStdio,
  serveHttp,
  clientNegotiation,
  mocks,
  official,
  imports,
  sessionState,
  blockers,
  tasks,
  changedBehaviour,
  notes,
];

export function selectTransforms({ only, skip = [] }: Pick<MigrateOptions, 'only' | 'skip'>): Transform[] {
  const unknown = [...(only ?? []), ...skip].find(id => !TRANSFORMS.some(transform => transform.id === id));
  if (unknown !== undefined) throw new UsageError(`There is no transform "${unknown}". --list shows them.`);
  return TRANSFORMS.filter(({ id }) => (only?.includes(id) ?? true) && !skip.includes(id));
}
