import type { Analysis } from '../../mcp/analysis';
import { Region } from '../../mcp/repeatable';
import { closest, contains, evaluatedIn, type Node } from '../../source/ast';
import type { Binding } from '../../source/bindings';
import { hoistedFrom, type Hoisted } from './hoisting';
import { CHANGED_LATER, readOfLaterChange } from './later-changes';
import { losesNarrowing } from './narrowing';
import { refuse, type Refusal } from './refusal';

/** Code that builds a server, and that is shown to be safe to run late or twice. */
export interface SetUp {
  /** Statements in the order in which they run, or one expression. */
  pieces: Node[];
  hoisted: Hoisted[];
  /** The pieces without what is hoisted, and all that they call. */
  region: Region;
  isAsync: boolean;
}

interface Allowances {
  /** The variables that the pieces declare. Without this, no argument is hoisted. */
  inside?: ReadonlySet<Binding>;
  /** One-time work that the caller has accounted for. */
  isAllowed?: (node: Node) => boolean;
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

export function planSetUp(analysis: Analysis, pieces: Node[], { inside, isAllowed }: Allowances): SetUp | Refusal {
  const hoisted = inside ? pieces.flatMap(piece => hoistedFrom(analysis, piece, inside)) : [];
  const region = new Region(
    analysis,
    pieces,
    hoisted.map(({ node }) => node),
  );
  const ownNodes = (piece: Node): Node[] => evaluatedIn(piece).filter(node => region.has(node));

  for (const piece of pieces) {
    const jump = ownNodes(piece).find(node => leaves(piece, node));
    if (jump) return refuse(jump, "leaves the server's set-up half-way");
    const narrowed = ownNodes(piece).find(node => losesNarrowing(node, pieces));
    if (narrowed) return refuse(narrowed, 'relies on a check that TypeScript would forget inside a factory');
  }
  const work = region.oneTimeWork(isAllowed);
  if (work) return refuse(work, 'may have to run once, at start-up');
  const read = readOfLaterChange(analysis, pieces, region);
  if (read) return refuse(read, CHANGED_LATER);
  return { pieces, hoisted, region, isAsync: pieces.flatMap(ownNodes).some(awaits) };
}
