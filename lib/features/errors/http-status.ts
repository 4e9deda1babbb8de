// Reads of `code` that meant an HTTP status, on errors whose class the code does not name.
import { groupBy } from '../../collections';
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import { enclosingFunction, isMember, keyOf, parentOf, unwrap, userOf, type Node } from '../../source/ast';
import { fileOf, type SourceFile } from '../../source/source-file';
import { isStatus, usesOfCode, type CodeUses } from './code-uses';
import { guardedBy, guardsIn, isCodeRead, isSame, readsOfKey } from './guards';
import { mayComeFromRequest } from './origins';

export interface CodeRead extends CodeUses {
  /** `error.code`, or the `code` of a pattern. */
  node: Node;
  error: Node;
}

/** The reads of `code` that are matched against numbers. */
export function numericReadsIn({ flow }: Analysis, file: SourceFile): CodeRead[] {
  const members = file.members.filter(isCodeRead).map(node => ({ node, error: unwrap(node.object) }));
  const patterns = file.find('ObjectPattern').flatMap(pattern => {
    const [node, owner] = [pattern.properties.find(property => keyOf(property) === 'code'), parentOf(pattern)];
    return node ? [{ node, error: owner?.type === 'VariableDeclarator' && owner.init ? unwrap(owner.init) : pattern }] : [];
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

export function isStatusRead(analysis: Analysis, { node, error, numbers }: CodeRead): boolean {
  if (!numbers.some(isStatus) || !usesHttpClient(analysis, node)) return false;
  const file = fileOf(node);
  const isOfKnownClass = file
    .find('BinaryExpression')
    .filter(test => test.operator === 'instanceof' && isSame(test.left, error))
    .filter(test => analysis.flow.globalName(test.right) === undefined)
    .some(test => readsOfKey(error, 'code', guardedBy(test)).includes(node));
  const readsStatusToo = readsOfKey(error, 'status', [enclosingFunction(node) ?? file.program]).length > 0;
  const isTested = guardsIn(analysis.flow, file).some(({ name, subject }) => name === 'SdkHttpError' && isSame(subject, error));
  return !isOfKnownClass && !readsStatusToo && (isTested || mayComeFromRequest(analysis, error));
}

/** A test of the code's type would fail before the status is looked at. */
export function canAskForStatus({ node, error, isOnlyNumeric }: CodeRead): boolean {
  const reads = readsOfKey(error, 'code', [enclosingFunction(node) ?? fileOf(node).program]);
  const isTypeTest = (read: Node): boolean => {
    const user = userOf(read);
    return user?.type === 'CallExpression' ? /\.is\w+$/.test(fileOf(node).textOf(user.callee)) : user?.type === 'UnaryExpression' && user.operator === 'typeof';
  };
  return isMember(node) && isOnlyNumeric && !reads.some(isTypeTest);
}
