// Two transports of one route, of which a setting picks one for as long as the process runs.
import type * as t from '@babel/types';
import type { Analysis } from '../../mcp/analysis';
import { bodyOf, runsIn } from '../../mcp/reach';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { comesAfter, waysToCreation } from '../../mcp/serving/initialize-tests';
import { alwaysLeaves, contains, isEquality, isMember, keyOf, unwrap, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';

/** Whether the condition reads only constants that are older than the request, and the environment. */
function isSetting(analysis: Analysis, site: HttpSite, test: Node): boolean {
  const node = unwrap(test);
  const all = (...parts: Node[]): boolean => parts.every(part => isSetting(analysis, site, part));
  if (node.type === 'UnaryExpression') return all(node.argument);
  if (node.type === 'LogicalExpression' || isEquality(node)) return all(node.left, node.right);
  if (isMember(node))
    return keyOf(node) !== undefined && (analysis.flow.globalName(node) === 'process.env' || all(node.object));
  const binding = bindingOf(node);
  return binding
    ? binding.writes.length === 0 && !runsIn(site.scope, binding.identifier)
    : /^(String|Boolean)Literal$/.test(node.type);
}

export function areChosenAtStartUp(analysis: Analysis, a: HttpSite, b: HttpSite): boolean {
  const separates = (choice: t.IfStatement, one: HttpSite, other: HttpSite): boolean => {
    const { consequent, alternate } = choice;
    const isOtherwise = (way: Node): boolean =>
      (!!alternate && contains(alternate, way)) || (alwaysLeaves(consequent) && comesAfter(choice, way));
    const [first, second] = [waysToCreation(analysis, one, choice), waysToCreation(analysis, other, choice)];
    return (
      first.length > 0 &&
      second.length > 0 &&
      first.every(way => contains(consequent, way)) &&
      second.every(isOtherwise)
    );
  };
  const meet = [...a.routes].filter(
    route => b.routes.has(route) && [a, b].every(site => waysToCreation(analysis, site, route.body).length > 0),
  );
  return (
    meet.length > 0 &&
    meet.every(route =>
      bodyOf(analysis, route).some(
        node =>
          node.type === 'IfStatement' &&
          isSetting(analysis, a, node.test) &&
          (separates(node, a, b) || separates(node, b, a)),
      ),
    )
  );
}
