import type { Analysis } from '../../mcp/analysis';
import { Region } from '../../mcp/repeatable';
import { closest, contains, evaluatedIn, type Node } from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { isSettledByFirstBuild, isWatchedByTest, type FirstBuild } from './first-build';
import { firstUseBlocksIn } from './first-use';
import { hoistedFrom, type Hoisted } from './hoisting';
import { CHANGED_LATER, readOfLaterChange } from './later-changes';
import { losesNarrowing } from './narrowing';
import { onceOnlyIn, type OnceOnly } from './once-only';
import { refuse, type Refusal } from './refusal';
import { isSameSetting } from './settings';

/** Code that builds a server, and that is shown to be safe to run late or twice. */
export interface SetUp {
  /** Statements in the order in which they run, or one expression. */
  pieces: Node[];
  hoisted: Hoisted[];
  /** The pieces without what is hoisted, and all that they call. */
  region: Region;
  isAsync: boolean;
  /** It is safe only if one server is still built at start-up. */
  needsFirstBuild: boolean;
  /** Statements of the project's own factory that the caller has to put behind a flag. */
  onceOnly?: OnceOnly;
}

interface Allowances {
  /** The variables that the pieces declare. Without this, no argument is hoisted. */
  inside?: ReadonlySet<Binding>;
  /** One-time work that the caller has accounted for. */
  isAllowed?: (node: Node) => boolean;
  /** The caller can have one server built at start-up, and the later ones are for this transport. */
  firstBuild?: FirstBuild;
}

const isJumpTarget = (node: Node): node is Node => /^(For|While|DoWhile|Switch)\w*Statement$/.test(node.type);

function leaves(piece: Node, node: Node): boolean {
  if (node.type === 'ReturnStatement' || node.type === 'YieldExpression') return true;
  if (node.type !== 'BreakStatement' && node.type !== 'ContinueStatement') return false;
  const target = closest(node, isJumpTarget);
  return !!node.label || !target || !contains(piece, target);
}

const awaits = (node: Node): boolean =>
  node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await);

export function planSetUp(analysis: Analysis, pieces: Node[], allowances: Allowances): SetUp | Refusal {
  const { inside, isAllowed, firstBuild } = allowances;
  const hoisted = inside ? pieces.flatMap(piece => hoistedFrom(analysis, piece, inside)) : [];
  const evaluatedOnce = hoisted.map(({ node }) => node);
  const whole = new Region(analysis, pieces, evaluatedOnce);
  const isInside = (binding?: Binding): boolean => binding !== undefined && inside?.has(binding) === true;

  let isAsync = false;
  for (const piece of pieces) {
    const own = evaluatedIn(piece).filter(node => evaluatedOnce.length === 0 || whole.has(node));
    isAsync ||= own.some(awaits);
    const jump = own.find(node => leaves(piece, node));
    if (jump) return refuse(jump, "leaves the server's set-up half-way");
    const narrowed = own.find(node => losesNarrowing(node, pieces) && !isInside(bindingOf(node)));
    if (narrowed) return refuse(narrowed, 'relies on a check that TypeScript would forget inside a factory');
  }
  const isWatched = firstBuild === 'stdio' && pieces.some(piece => isWatchedByTest(analysis, piece));
  const hasWork = whole.oneTimeWork(isAllowed) !== undefined;
  const needsFirstBuild = firstBuild !== undefined && (isWatched || hasWork);
  const isSettled = (node: Node): boolean =>
    !!isAllowed?.(node) ||
    (needsFirstBuild && isSettledByFirstBuild(analysis, node, firstBuild)) ||
    (needsFirstBuild && firstBuild === 'stdio' && isSameSetting(analysis, node, pieces, whole));
  const doneOnce = needsFirstBuild ? [...evaluatedOnce, ...firstUseBlocksIn(analysis, whole, isAllowed)] : [];
  const rest = needsFirstBuild ? new Region(analysis, pieces, doneOnce) : whole;
  const isWork = (statement: Node): boolean => {
    const part = new Region(analysis, [statement], doneOnce);
    return rest.oneTimeWork(node => !part.has(node) || isSettled(node)) !== undefined;
  };
  const mayGuard = hasWork && firstBuild === 'stdio' && rest.oneTimeWork(isSettled) !== undefined;
  const onceOnly = mayGuard ? onceOnlyIn(analysis, pieces, rest, isWork) : undefined;
  const region = onceOnly ? new Region(analysis, pieces, [...doneOnce, ...onceOnly.run.statements]) : rest;
  const work = hasWork && region.oneTimeWork(isSettled);
  if (work) return refuse(work, 'may have to run once, at start-up');
  const read = readOfLaterChange(analysis, pieces, region);
  if (read) return refuse(read, CHANGED_LATER);
  return { pieces, hoisted, region, isAsync, needsFirstBuild, onceOnly };
}
