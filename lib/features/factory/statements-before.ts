import { ancestorsOf, contains, endOf, isBlock, isFunction, startOf, type Node } from '../../source/ast';

/** The statements that have run whenever `site` does, in its own function and in blocks below `outer`. */
export function statementsBefore(site: Node, outer?: Node): Node[] {
  const found: Node[] = [];
  for (const ancestor of ancestorsOf(site)) {
    if (isFunction(ancestor) || (outer && contains(ancestor, outer))) break;
    if (isBlock(ancestor)) found.unshift(...ancestor.body.filter(statement => endOf(statement) <= startOf(site)));
  }
  return found;
}
