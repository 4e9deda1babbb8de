// What changes for a client only with certain servers, which its code does not show.
import { runtimeFiles, type Analysis } from '../../mcp/analysis';
import { handlerReach, runsIn } from '../../mcp/reach';
import { observe, type Observation } from '../../rules/observation';
import { clientCalls, clientOf, constructionsIn, mayShareClient, type ClientCall } from './calls';
import { METHOD_OF_LIST } from './lists';
import { CLIENT_PEER } from './rules';

function changesFor(analysis: Analysis, calls: ClientCall[]): string[] {
  const { flow } = analysis;
  const has = (...names: string[]): boolean => calls.some(({ name }) => names.includes(name));
  const transports = calls
    .flatMap(({ name, node }) => (name === 'connect' ? flow.knownValuesOf(node.arguments[0]) : []))
    .map(value => (value.kind === 'foreign' && value.node?.type === 'NewExpression' ? value.node.callee : undefined))
    .map(callee => flow.sdkName(callee));
  const mayBeStdio = transports.length === 0 || transports.some(name => !name || name === 'StdioClientTransport');
  const changes: [applies: boolean, change: string][] = [
    [mayBeStdio, 'a stdio message over 10 MB closes the connection (maxBufferSize)'],
    [
      has(...METHOD_OF_LIST.keys()),
      'a list that the server did not declare comes back empty, and one of over 64 pages fails (listMaxPages)',
    ],
    [
      has('callTool') && has('listTools'),
      'an output schema is read as JSON Schema 2020-12 unless it names its draft, and one older than draft-06 fails the call',
    ],
    [has('callTool'), 'a server on v2 rejects a call of an unknown tool, where it gave isError'],
    [
      calls.some(({ node }) => runsIn(handlerReach(analysis), node)),
      'an error -32002 that a handler passes on goes out as -32602',
    ],
  ];
  return changes.flatMap(([applies, change]) => (applies ? [change] : []));
}

export function peerNotes(analysis: Analysis): Observation[] {
  if (clientCalls(analysis).length === 0) return [];
  return runtimeFiles(analysis)
    .flatMap(file => constructionsIn(analysis.flow, file))
    .flatMap(node => {
      const client = clientOf(analysis.flow, node);
      const calls = clientCalls(analysis).filter(call => mayShareClient(analysis, client, call));
      const changes = changesFor(analysis, calls);
      return changes.length > 0 ? [observe(CLIENT_PEER, node, `For this client, ${changes.join('; ')}.`)] : [];
    });
}
