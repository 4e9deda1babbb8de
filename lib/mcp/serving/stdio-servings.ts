import { parentOf } from '../../source/ast';
import { fact, type Analysis } from '../analysis';
import { carries, connections, type Connection } from './connections';
import { servedBy, type Serving } from './serving';

/** `transport instanceof StdioServerTransport ? serveInstance(...) : server.connect(transport)` */
function isOtherArm({ flow }: Analysis, { call }: Connection): boolean {
  const choice = parentOf(call);
  if (choice?.type !== 'ConditionalExpression' || choice.consequent.type !== 'CallExpression') return false;
  return flow.sdkName(choice.consequent.callee) === 'serveInstance';
}

export const stdioServings = fact((analysis): Serving[] => [
  ...servedBy(analysis, 'stdio', ['serveStdio', 'serveInstance']),
  ...connections(analysis)
    .filter(connection => carries(connection, 'stdioTransport') && !isOtherArm(analysis, connection))
    .map((connection): Serving => {
      const { call, servers } = connection;
      return { node: call, transport: 'stdio', era: '2025', servers, hasSessions: false, connection };
    }),
]);
