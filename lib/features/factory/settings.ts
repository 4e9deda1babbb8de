// `Logger.isQuiet = mode === 'stdio'` in a set-up: once the first build has set it, a later one changes nothing.
import { isInTest, type Analysis } from '../../mcp/analysis';
import { Region } from '../../mcp/repeatable';
import {
  ancestorsOf,
  changedBy,
  contains,
  endOf,
  isBlock,
  isMember,
  keyOf,
  startOf,
  unwrap,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf, isExported } from '../../source/bindings';
import { accessesByKey } from './class-members';

const PRIMITIVE = /^((Boolean|String|Numeric|Template)Literal|(Binary|Unary)Expression)$/;

/** Each mention of the variable, or of a property of that name on any object. */
function mentionsOf(analysis: Analysis, target: Node): Node[] {
  if (!isMember(target)) {
    const variable = bindingOf(target);
    return variable && !isExported(variable) ? variable.references : [];
  }
  const key = keyOf(target);
  return key !== undefined && bindingOf(target.object) ? (accessesByKey(analysis).get(key) ?? []) : [];
}

function statementsAfter(piece: Node): Node[] {
  return ancestorsOf(piece)
    .flatMap((ancestor): Node[] => (isBlock(ancestor) ? ancestor.body : []))
    .filter(statement => startOf(statement) >= endOf(piece));
}

/** Whether it gives a plain value to something that nothing else sets, and that the set-up does not read. */
export function isSameSetting(analysis: Analysis, node: Node, pieces: Node[], setUp: Region): boolean {
  if (node.type !== 'AssignmentExpression' || node.operator !== '=') return false;
  const target = unwrap(node.left);
  const mentions = mentionsOf(analysis, target);
  const isChanged = (use: Node): boolean => [userOf(use)].some(user => user && changedBy(user) === use);
  const interferes = (use: Node): boolean => setUp.has(use) || (isChanged(use) && !isInTest(analysis, use));
  if (!PRIMITIVE.test(unwrap(node.right).type) || !mentions.includes(target)) return false;
  if (mentions.some(use => use !== target && interferes(use))) return false;
  // Another call of the same code, with another value, would now come before the last build.
  const later = pieces.flatMap(statementsAfter).filter(statement => !pieces.some(piece => contains(statement, piece)));
  return !new Region(analysis, later).has(node);
}
