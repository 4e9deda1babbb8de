// Where `createMcpHandler` alone would not do all that a stateless transport did.
import { inSamePackage, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { methodCalls } from '../../mcp/serving/blocker';
import type { Serving } from '../../mcp/serving/serving';
import { reaches } from '../../mcp/serving/servings';
import { moduleReferencesOf } from '../../sdk/module-references';
import { methodName, type Call, type Node } from '../../source/ast';
import type { SourceFile } from '../../source/source-file';

/** Hosts that read the body before the route runs, and leave it in `req.rawBody`. */
const READS_BODY_FIRST = /^(firebase-functions|@google-cloud\/functions-framework)(\/|$)/;

const filesBeside = (analysis: Analysis, node: Node): SourceFile[] =>
  runtimeFiles(analysis).filter(({ program }) => inSamePackage(analysis, program, node));

/** The transport reads `req.rawBody` if it is given no body. A project that does not listen itself may be on such a host. */
export function mayHaveRawBody(analysis: Analysis, handle: Call): boolean {
  const files = filesBeside(analysis, handle);
  const namesIt = (file: SourceFile): boolean =>
    file.membersNamed('rawBody').length + file.fieldsNamed('rawBody').length > 0;
  if (files.some(namesIt)) return true;
  const isHosted =
    files.flatMap(moduleReferencesOf).some(({ specifier }) => READS_BODY_FIRST.test(specifier)) ||
    !files.some(({ calls }) => calls.some(call => methodName(call) === 'listen'));
  return handle.arguments.length < 3 && isHosted;
}

/** Such a message went to a 2025 client's GET stream, and did not fail when it came after the request. */
export const sendsUnasked = (analysis: Analysis, serving: Serving): boolean =>
  methodCalls(analysis).some(
    ({ call, name, role, servers }) =>
      /^(send[A-Z]|notification$)/.test(name) &&
      (role === 'server' || role === 'mcpServer') &&
      reaches(analysis, serving, servers, call),
  );

/** `McpServer` offers list changes by itself, and the low-level server only if it is told to. */
export const offersChanges = (analysis: Analysis, { servers, node }: Serving): boolean =>
  !servers.every(server => server?.type === 'NewExpression' && analysis.flow.sdkName(server.callee) === 'Server') ||
  filesBeside(analysis, node).some(({ text }) => /\b(listChanged|subscribe)\b/.test(text));
