// v2 sends a handler's error code -32002 as -32602, to 2025 clients too.
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import { reachOf, runsIn } from '../../mcp/reach';
import { observe, type Observation } from '../../rules/observation';
import { assignmentTo, comparedWith, isCall, keyOf, parentOf, userOf, type Node } from '../../source/ast';
import { isInAssertion } from '../../mcp/assertions';
import { textOf, type SourceFile } from '../../source/source-file';
import { CHANGED_BEHAVIOUR } from './rules';

/** Tells whether an expression may be -32002: written out, or from a constant, a parameter or an enum. */
const codeTest = fact(({ files, flow }): ((node: Node) => boolean) | undefined => {
  const written = files
    .flatMap(file => (/32_?002/.test(file.text) ? file.find('UnaryExpression') : []))
    .filter(
      ({ operator, argument }) => operator === '-' && argument.type === 'NumericLiteral' && argument.value === 32002,
    );
  if (written.length === 0) return undefined;
  for (const node of written) flow.trace(node);
  const members = new Set(
    written.map(parentOf).flatMap(parent => (parent?.type === 'TSEnumMember' ? [textOf(parent.id)] : [])),
  );
  return node =>
    members.has(keyOf(node) ?? '') || flow.tracesOf(node).some(origin => written.some(each => each === origin));
});

/** The expressions that give an error its code. A code in a reply that the project writes itself goes out as it is. */
function errorCodesIn(file: SourceFile): Node[] {
  const isThrown = (literal: Node | undefined): boolean => {
    const user = literal && userOf(literal);
    return (
      user?.type === 'ThrowStatement' ||
      (isCall(user) && /^(Object\.assign|(Promise\.)?reject)$/.test(textOf(user.callee)))
    );
  };
  return [
    ...file
      .find('NewExpression')
      .flatMap(({ callee, arguments: args }) => (/(Error|Exception)$/.test(textOf(callee)) ? args : [])),
    ...file.calls.flatMap(({ callee, arguments: args }) =>
      callee.type === 'Super' || keyOf(callee) === 'fromError' ? args : [],
    ),
    ...file
      .find('ObjectProperty')
      .flatMap(node => (keyOf(node) === 'code' && isThrown(parentOf(node)) ? [node.value] : [])),
    ...file.find('ClassProperty').flatMap(node => (keyOf(node) === 'code' && node.value ? [node.value] : [])),
    ...file.members.flatMap(node =>
      keyOf(node) === 'code' && node.object.type !== 'ThisExpression' ? (assignmentTo(node)?.right ?? []) : [],
    ),
  ];
}

const thrownCodes = fact((analysis): Node[] => {
  const { files, handlers } = analysis;
  const isCode = codeTest(analysis);
  const replying = handlers.filter(({ kind }) => kind !== 'tool' && kind !== 'notification');
  if (!isCode || replying.length === 0) return [];
  // McpServer turns what a tool throws into a result, which has no code.
  const inTools = reachOf(
    analysis,
    handlers.flatMap(({ kind, functions }) => (kind === 'tool' ? functions : [])),
  );
  const inReplies = reachOf(
    analysis,
    replying.flatMap(({ functions }) => functions),
  );
  return files
    .flatMap(errorCodesIn)
    .filter(code => isCode(code) && (runsIn(inReplies, code) || (!runsIn(inTools, code) && !isInTest(analysis, code))));
});

export function notFoundCodesIn(analysis: Analysis, file: SourceFile): Observation[] {
  const [thrown, isCode] = [thrownCodes(analysis), codeTest(analysis)];
  if (!isCode || thrown.length === 0) return [];
  const places = file.find('UnaryExpression', 'Identifier', 'MemberExpression');
  const own = new Set([...errorCodesIn(file)].filter(code => thrown.includes(code)));
  const expected = places.filter(
    node => (comparedWith(node) ?? isInAssertion(node)) && keyOf(node) !== 'code' && isCode(node),
  );
  const obstacle = 'v2 sends the error code -32002 as -32602, to every client.';
  return [...own, ...expected].map(node => observe(CHANGED_BEHAVIOUR, node, obstacle, 'notFoundCode'));
}
