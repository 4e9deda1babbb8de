import { groupBy } from '../../collections';
import { startOf, type Node } from '../../source/ast';
import { fileOf } from '../../source/source-file';

export function firstInEachFile(nodes: Node[]): Node[] {
  return [...groupBy(nodes, fileOf).values()].flatMap(group => group.sort((a, b) => startOf(a) - startOf(b))[0] ?? []);
}
