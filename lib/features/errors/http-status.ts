// Reads of `code` that meant an HTTP status, on errors whose class the code does not name.
import { groupBy } from '../../collections';
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import {
  contains,
  descendantsOf,
  enclosingFunction,
  isCall,
  isMember,
  keyOf,
  parentOf,
  unwrap,
  userOf,
  type Node,
} from '../../source/ast';
import { fileOf, type SourceFile } from '../../source/source-file';
import { isStatus, usesOfCode, type CodeUses } from './code-uses';
import { guardedBy, guardsIn, isSame, readsOfKey } from './guards';
import { isHttpErrorTest } from './http-functions';
import { mayComeFromRequest } from './origins';

export interface CodeRead extends CodeUses {
  /** `error.code`, or the `code` of a pattern. */
  node: Node;
  error: Node;
}

/** The reads of `code` that are matched against numbers. */
export function numericReadsIn({ flow }: Analysis, file: SourceFile): CodeRead[] {
  const members = file.membersNamed('code').map(node => ({ node, error: unwrap(node.object) }));
  const patterns = file.find('ObjectPattern').flatMap(pattern => {
    const [node, owner] = [pattern.properties.find(property => keyOf(property) === 'code'), parentOf(pattern)];
    return node
      ? [{ node, error: owner?.type === 'VariableDeclarator' && owner.init ? unwrap(owner.init) : pattern }]
      : [];
  });
  // `reply.error.code` is the code of a reply.
  return [...members, ...patterns]
    .filter(({ error }) => !isMember(error) || keyOf(error) === 'cause')
    .map(read => ({ ...read, ...usesOfCode(flow, read.node) }))
    .filter(({ numbers }) => numbers.length > 0);
}

const httpClientFiles = fact(({ files, project }) =>
  groupBy(
    files.filter(({ text }) => /StreamableHTTP(ClientTransport|Error)|SdkHttpError/.test(text)),
    ({ path }) => project.isTest(path),
  ),
);

const usesHttpClient = (analysis: Analysis, node: Node): boolean =>
  httpClientFiles(analysis).has(false) || (isInTest(analysis, node) && httpClientFiles(analysis).has(true));

/** Whether the read is reached only by errors of a class that the code has named, or that are no HTTP errors. */
function isBehindClassTest({ flow }: Analysis, { node, error }: CodeRead): boolean {
  const file = fileOf(node);
  const scope = descendantsOf(enclosingFunction(node) ?? file.program);
  const isBehind = (test: Node, outcome: boolean): boolean =>
    guardedBy(test, outcome).some(part => contains(part, node));
  return scope.some(test => {
    if (isCall(test)) return isHttpErrorTest(test) && isSame(test.arguments[0]!, error) && isBehind(test, false);
    if (test.type !== 'BinaryExpression' || test.operator !== 'instanceof' || !isSame(test.left, error)) return false;
    if (flow.sdkName(test.right) === 'SdkHttpError') return isBehind(test, false);
    return flow.globalName(test.right) === undefined && isBehind(test, true);
  });
}

export function isStatusRead(analysis: Analysis, read: CodeRead): boolean {
  const { node, error, numbers } = read;
  if (!numbers.some(isStatus) || !usesHttpClient(analysis, node) || isBehindClassTest(analysis, read)) return false;
  const file = fileOf(node);
  const tests = guardsIn(analysis.flow, file).filter(
    ({ name, subject }) => name === 'SdkHttpError' && isSame(subject, error),
  );
  const ofHttpErrors = tests.flatMap(test => readsOfKey(error, 'status', guardedBy(test.node)));
  const readsStatusToo = readsOfKey(error, 'status', [enclosingFunction(node) ?? file.program]).some(
    status => !ofHttpErrors.includes(status),
  );
  return !readsStatusToo && (tests.length > 0 || mayComeFromRequest(analysis, error));
}

/** A test of the code's type would fail before the status is looked at. */
export function canAskForStatus({ node, error, isOnlyNumeric }: CodeRead): boolean {
  const reads = readsOfKey(error, 'code', [enclosingFunction(node) ?? fileOf(node).program]);
  const isTypeTest = (read: Node): boolean => {
    const user = userOf(read);
    return user?.type === 'CallExpression'
      ? /\.is\w+$/.test(fileOf(node).textOf(user.callee))
      : user?.type === 'UnaryExpression' && user.operator === 'typeof';
  };
  return isMember(node) && isOnlyNumeric && !reads.some(isTypeTest);
}
