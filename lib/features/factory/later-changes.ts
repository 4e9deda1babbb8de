// Set-up that runs late must not see a change that used to come after it.
import { getOrCreate } from '../../collections';
import { ELEMENT, isDeclared, isHolder, type Holder } from '../../flow/values';
import type { Analysis } from '../../mcp/analysis';
import { MUTATORS } from '../../mcp/pure';
import { Region } from '../../mcp/repeatable';
import {
  calledMember,
  changedBy,
  endOf,
  isBlock,
  isMember,
  keyOf,
  methodName,
  parentOf,
  startOf,
  statementOf,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';

export const CHANGED_LATER = 'reads something that is changed after it';

/** The variables and objects that some code changes. */
class Changes {
  private readonly keys = new Map<Binding | Holder, Set<string>>();

  constructor(
    private readonly analysis: Analysis,
    private readonly setUp: Region,
  ) {}

  recordAll(code: Node[], ignored: Node[] = []): void {
    for (const node of new Region(this.analysis, code).nodes) if (!ignored.includes(node)) this.record(node);
  }

  firstReadIn(pieces: Node[]): Node | undefined {
    if (this.keys.size === 0) return undefined;
    return new Region(this.analysis, pieces).nodes.find(node => this.setUp.has(node) && this.affect(node));
  }

  private record(node: Node): void {
    const target = changedBy(node);
    const mutated = MUTATORS.has(methodName(node) ?? '') ? calledMember(node)?.object : undefined;
    const binding = bindingOf(target);
    if (binding) this.add([binding], ELEMENT);
    else if (isMember(target)) this.add(this.objectsOf(target.object), keyOf(target) ?? ELEMENT);
    else if (mutated) this.add(this.objectsOf(mutated), ELEMENT);
  }

  private affect(node: Node): boolean {
    if (node.type !== 'Identifier' && !isMember(node)) return false;
    const has = (keeper: Binding | Holder, key: string): boolean => this.keys.get(keeper)?.has(key) ?? false;
    if (isMember(node) && this.objectsOf(node.object).some(object => has(object, keyOf(node) ?? ELEMENT))) return true;
    const binding = bindingOf(node);
    if (!binding && !isMember(node)) return false;
    return [...(binding ? [binding] : []), ...this.objectsOf(node)].some(keeper => has(keeper, ELEMENT));
  }

  private add(keepers: (Binding | Holder)[], key: string): void {
    for (const keeper of keepers) {
      if (!this.setUp.makes(keeper)) getOrCreate(this.keys, keeper, () => new Set<string>()).add(key);
    }
  }

  private objectsOf(node: Node): Holder[] {
    return this.analysis.flow
      .knownValuesOf(node)
      .filter((value): value is Holder => isHolder(value) && !isDeclared(value));
  }
}

/** The first read in the pieces of something that a later statement of the same block changes. */
export function readOfLaterChange(analysis: Analysis, pieces: Node[], setUp: Region): Node | undefined {
  const pieceOf = new Map(pieces.map(piece => [statementOf(piece), piece]));
  for (const block of new Set([...pieceOf.keys()].map(parentOf))) {
    const first = pieces.find(piece => parentOf(statementOf(piece)) === block);
    if (!isBlock(block) || !first) continue;
    const changes = new Changes(analysis, setUp);
    for (const statement of block.body.filter(each => endOf(each) > startOf(first)).reverse()) {
      const piece = pieceOf.get(statement);
      if (!piece) changes.recordAll([statement]);
      const read = piece && changes.firstReadIn([piece]);
      if (read) return read;
    }
  }
  return undefined;
}

/** The first read in the pieces of something that `later` changes, other than by the `ignored` assignments. */
export function readOfChangeIn(
  analysis: Analysis,
  later: Node[],
  pieces: Node[],
  setUp: Region,
  ignored?: Node[],
): Node | undefined {
  const changes = new Changes(analysis, setUp);
  changes.recordAll(later, ignored);
  return changes.firstReadIn(pieces);
}
