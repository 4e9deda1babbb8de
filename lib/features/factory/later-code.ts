// What may run between the set-up of a class's server and the first message, which is when a factory does that set-up.
import { closure, groupBy } from '../../collections';
import { constructorOf } from '../../flow/calls';
import { isInTest, type Analysis } from '../../mcp/analysis';
import { constructions, runnerOf } from '../../mcp/reach';
import type { Region } from '../../mcp/repeatable';
import { ancestorsOf, endOf, isBlock, isClass, isFunction, startOf, type Node } from '../../source/ast';
import type { ClassMembers } from './class-members';
import { readOfChangeIn } from './later-changes';
import { statementsBefore } from './statements-before';

function statementsAfter(node: Node): Node[] {
  const found: Node[] = [];
  for (const ancestor of ancestorsOf(node)) {
    if (isFunction(ancestor) || isClass(ancestor)) break;
    if (isBlock(ancestor)) found.push(...ancestor.body.filter(statement => startOf(statement) >= endOf(node)));
  }
  return found;
}

/** What follows the piece and the calls that lead to it, and each method but those that only earlier code calls. */
function codeAfter(analysis: Analysis, members: ClassMembers, piece: Node, pieces: Node[]): Node[] {
  const { owner } = members;
  const constructor = constructorOf(owner);
  const callsLeadingTo = (node: Node): Node[] => {
    const runner = runnerOf(node);
    const calls = isClass(runner) ? constructions(analysis).get(runner) : runner && analysis.flow.callersOf(runner);
    return calls?.filter(call => !isInTest(analysis, call)) ?? [];
  };
  const way = [...closure([piece], callsLeadingTo)];
  const earlier = new Set([...pieces, ...way.flatMap(node => statementsBefore(node))]);
  const onTheWay = new Set(way.map(node => members.around(node)));
  const methods = owner.body.body
    .filter(member => member !== constructor && !onTheWay.has(member))
    .flatMap(member => (isFunction(member) && !members.isOnlyReachedFrom(earlier, member.body) ? member.body : []));
  const constructing = runnerOf(piece) === owner ? (constructor?.body.body ?? []) : [];
  return [...constructing, ...way.flatMap(statementsAfter), ...methods].filter(code => !pieces.includes(code));
}

/** The first read in the pieces of something that is changed after them. `fillings` set the server's own field. */
export function readOfChangeInClass(
  analysis: Analysis,
  members: ClassMembers,
  pieces: Node[],
  setUp: Region,
  fillings: Node[],
): Node | undefined {
  for (const group of groupBy(pieces, runnerOf).values()) {
    const read = readOfChangeIn(analysis, codeAfter(analysis, members, group.at(-1)!, pieces), group, setUp, fillings);
    if (read) return read;
  }
  return undefined;
}
