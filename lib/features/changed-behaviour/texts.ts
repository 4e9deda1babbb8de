// Code that looks for a message which v2 words differently.
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import { isInAssertion } from '../../mcp/assertions';
import { observe, type Observation } from '../../rules/observation';
import { comparedWith, isCall, methodName, userOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { textOf, type SourceFile } from '../../source/source-file';
import { CHANGED_BEHAVIOUR } from './rules';

const SEARCHES = /^(includes|startsWith|indexOf|match|matchAll|search|split|test|exec|some)$/;

const CHANGED_TEXTS = [
  { old: /MCP error(?!:|s)/, obstacle: 'v2 does not put `MCP error <code>:` in front of error messages.' },
  { old: /^\W-32\d\d\d\W$/, cue: /['"`/]-32/, obstacle: 'v2 does not put the code into error messages.' },
  { old: /Streamable HTTP error/, obstacle: 'v2 does not put `Streamable HTTP error:` in front of error messages.' },
  { old: /Resource \S+ not found/, obstacle: 'v2 words this as `Resource not found: <uri>`.', mayBeOwn: true },
  {
    old: /Required at \w|received \w+ at \w/,
    obstacle: 'v2 puts the path in front of a validation message.',
    mayBeOwn: true,
  },
];

const textsIn = (file: SourceFile): Node[] => file.find('StringLiteral', 'TemplateLiteral', 'RegExpLiteral');

/** Whether other text is searched for this or compared with it. Stripping it with `replace` does no harm. */
function isLookedFor(node: Node, canBeStored = true): boolean {
  if (comparedWith(node) || isInAssertion(node)) return true;
  const user = userOf(node);
  if (user?.type === 'ArrayExpression' || user?.type === 'MemberExpression') return isLookedFor(user, canBeStored);
  if (user?.type === 'BinaryExpression' && user.operator === '+') return isLookedFor(user, canBeStored);
  if (user?.type === 'NewExpression') return textOf(user.callee) === 'RegExp' && isLookedFor(user, canBeStored);
  if (user?.type === 'VariableDeclarator' && canBeStored) {
    return bindingOf(user.id)?.references.some(reference => isLookedFor(reference, false)) ?? false;
  }
  return isCall(user) && SEARCHES.test(methodName(user) ?? '');
}

/** The changed texts that the project's own code writes too, and so may still be looking for. */
const ownTexts = fact(analysis =>
  CHANGED_TEXTS.filter(({ old, mayBeOwn }) => {
    const candidates = analysis.files.filter(({ text }) => mayBeOwn && old.test(text)).flatMap(textsIn);
    return candidates.some(node => old.test(textOf(node)) && !isLookedFor(node) && !isInTest(analysis, node));
  }),
);

export function changedTextsIn(analysis: Analysis, file: SourceFile): Observation[] {
  const changes = CHANGED_TEXTS.filter(({ old, cue = old }) => cue.test(file.text));
  if (changes.length === 0) return [];
  return textsIn(file).flatMap(node => {
    const change = changes.find(({ old }) => old.test(file.textOf(node)));
    if (!change || !isLookedFor(node) || ownTexts(analysis).includes(change)) return [];
    return [observe(CHANGED_BEHAVIOUR, node, change.obstacle)];
  });
}
