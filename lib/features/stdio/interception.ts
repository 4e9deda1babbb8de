// Code that handles raw messages in the server's place speaks whichever protocol it was written for.
import { fact, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { sitesOf } from '../../mcp/handlers';
import { runnerOf } from '../../mcp/reach';
import type { Connection } from '../../mcp/serving/connections';
import type { Serving } from '../../mcp/serving/serving';
import { reaches } from '../../mcp/serving/servings';
import { assignmentTo, endOf, keyOf, memberOn, startOf, type Member, type Node } from '../../source/ast';
import { fileOf } from '../../source/source-file';

const suspects = fact(analysis =>
  runtimeFiles(analysis).flatMap(file =>
    file.members.filter(member => /^(transport|onmessage)$/.test(keyOf(member) ?? '')),
  ),
);

/** `server.transport`, which in both new forms is no longer the pipe itself. */
function takesTransportFromServer(analysis: Analysis, serving: Serving, member: Member): boolean {
  const servers = keyOf(member) === 'transport' ? analysis.flow.sdkValuesOf(member.object, 'server') : [];
  const read = memberOn(member);
  if (servers.length === 0 || (read && keyOf(read) === 'sessionId')) return false;
  return reaches(analysis, serving, sitesOf(servers), member);
}

/** Set before `connect`, `onmessage` only watches. Set later, it replaces the server. */
function replacesOnmessage({ flow }: Analysis, { call, transports }: Connection, member: Member): boolean {
  if (keyOf(member) !== 'onmessage' || !assignmentTo(member) || member.object.type === 'ThisExpression') return false;
  const isEarlier =
    fileOf(member) === fileOf(call) &&
    endOf(member) <= startOf(call) &&
    [undefined, runnerOf(call)].includes(runnerOf(member));
  return !isEarlier && flow.sdkValuesOf(member.object, 'stdioTransport').some(value => transports.includes(value));
}

export function interceptionOf(analysis: Analysis, serving: Serving, connection: Connection): Node | undefined {
  return suspects(analysis).find(
    member => takesTransportFromServer(analysis, serving, member) || replacesOnmessage(analysis, connection, member),
  );
}
