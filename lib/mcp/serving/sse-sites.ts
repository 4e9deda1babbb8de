import type * as t from '@babel/types';
import { fact, runtimeFiles } from '../analysis';
import type { SdkValue } from '../flow/values';
import { reachOf, type Runnable } from '../reach';
import { connections, type Connection } from './connections';
import { isSharedServer, routesOf } from './request-scope';

/** One `new` of an SSE transport. The fields mean what those of an HTTP site do. */
export interface SseSite {
  creation: t.NewExpression;
  value: SdkValue;
  isMigrated: boolean;
  connections: Connection[];
  routes: Set<t.Function>;
  scope: Set<Runnable>;
  hasSharedServer: boolean;
}

export const sseSites = fact((analysis): SseSite[] =>
  runtimeFiles(analysis)
    .flatMap(file => file.find('NewExpression'))
    .flatMap((creation): SseSite[] => {
      const { flow } = analysis;
      const value = flow
        .sdkValuesOf(creation, 'sseTransport')
        .find(({ site }) => site === creation || site?.type.startsWith('Class'));
      if (!value) return [];
      const response = creation.arguments[1];
      const routes = response ? routesOf(analysis, response) : new Set<t.Function>();
      const scope = reachOf(analysis, routes);
      const own = connections(analysis).filter(({ transports }) => transports.includes(value));
      const isMigrated = flow.sdkName(creation.callee) === 'DualEraSSEServerTransport';
      const hasSharedServer = own.some(({ server }) => isSharedServer(analysis, scope, server));
      return [{ creation, value, isMigrated, connections: own, routes, scope, hasSharedServer }];
    }),
);
