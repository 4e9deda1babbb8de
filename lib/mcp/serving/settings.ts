// Two transports of one route, of which a setting picks one for as long as the process runs.
import type * as t from '@babel/types';
import { alwaysLeaves, contains, isEquality, isMember, keyOf, unwrap, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { Analysis } from '../analysis';
import { runsIn } from '../reach';
import { httpSites, type HttpSite } from './http-sites';
import { comesAfter, waysToCreation } from './initialize-tests';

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

/** Whether a setting leads to `one` if it is true, and to `other` if not. */
export function separates(analysis: Analysis, choice: t.IfStatement, one: HttpSite, other: HttpSite): boolean {
  const { test, consequent, alternate } = choice;
  if (!isSetting(analysis, one, test)) return false;
  const isOtherwise = (way: Node): boolean =>
    (!!alternate && contains(alternate, way)) || (alwaysLeaves(consequent) && comesAfter(choice, way));
  const [first, second] = [waysToCreation(analysis, one, choice), waysToCreation(analysis, other, choice)];
  return (
    first.length > 0 && second.length > 0 && first.every(way => contains(consequent, way)) && second.every(isOtherwise)
  );
}

/** What the condition is in each process that makes this site's transport, if it picks between that and another. */
export function settingFor(analysis: Analysis, site: HttpSite, choice: Node): boolean | undefined {
  if (choice.type !== 'IfStatement') return undefined;
  const others = httpSites(analysis).filter(other => other !== site);
  if (others.some(other => separates(analysis, choice, site, other))) return true;
  return others.some(other => separates(analysis, choice, other, site)) ? false : undefined;
}
