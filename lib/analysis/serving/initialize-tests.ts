// Code that asks whether a message is `initialize`. A 2026-07-28 client never sends one.
import {
  alwaysLeaves,
  callOf,
  closest,
  comparedWith,
  contains,
  enclosingFunction,
  endOf,
  isCall,
  isEquality,
  isFunction,
  isMember,
  keyOf,
  memberOn,
  methodName,
  parentOf,
  returnedBy,
  startOf,
  userOf,
  wrapped,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { fact, runtimeFiles, type Analysis } from '../analysis';
import { bodyOf, calledBy, isInvocation, reachOf, runnerOf, runsIn } from '../reach';
import type { HttpSite } from './http-sites';

export interface InitializeTest {
  /** True for `initialize`, or with `isNegated` for everything else. */
  node: Node;
  isNegated: boolean;
  /** The name `isInitializeRequest`, where that can simply be swapped for another predicate. */
  predicate?: Node;
  /** The message that is tested, where it is in sight. */
  message?: Node;
}

function directTests({ flow }: Analysis, nodes: { names: Node[]; strings: Node[] }): InitializeTest[] {
  const bySdk = nodes.names.flatMap((name): InitializeTest[] => {
    const sdkName = flow.sdkName(name);
    const user = userOf(name);
    if (sdkName === 'isInitializeRequest' && isCall(user)) return [{ node: user, isNegated: false, predicate: name }];
    const parsed = sdkName === 'InitializeRequestSchema.safeParse' ? callOf(name) : undefined;
    return parsed ? [{ node: memberOn(parsed) ?? parsed, isNegated: false, message: parsed.arguments[0] }] : [];
  });
  const byName = nodes.strings.flatMap((string): InitializeTest[] => {
    const [user, other] = [userOf(string), comparedWith(string)];
    const subject = other && definitionOf(other);
    if (user?.type === 'ArrayExpression' && isMethodList(user)) return [{ node: user, isNegated: false }];
    if (
      !user ||
      !other ||
      !/method/i.test((isMember(subject) ? keyOf(subject) : undefined) ?? bindingOf(other)?.name ?? '')
    )
      return [];
    const message = isEquality(user) && isMember(other) ? other.object : undefined;
    return [{ node: user, isNegated: isEquality(user) && user.operator.startsWith('!'), message }];
  });
  return [...bySdk, ...byName];
}

function isMethodList(list: Node & { elements: (Node | null)[] }): boolean {
  const hasOtherMethod = list.elements.some(
    item => item?.type === 'StringLiteral' && /^(ping$|\w+\/\w+)/.test(item.value),
  );
  const member = memberOn(list);
  return hasOtherMethod || (member !== undefined && keyOf(member) === 'includes');
}

/** A test that a function only returns is the test of each call of that function. */
function throughPredicates(analysis: Analysis, test: InitializeTest, depth = 0): InitializeTest[] {
  const fn = enclosingFunction(test.node);
  const isReturned = fn && returnedBy(fn).some(returned => contains(returned, test.node));
  const calls = isReturned && depth < 3 ? analysis.flow.callersOf(fn).filter(isCall) : [];
  const inline = fn && isReturned && methodName(userOf(fn) ?? fn) === 'some' ? userOf(fn) : undefined;
  if (inline) return throughPredicates(analysis, { node: inline, isNegated: test.isNegated }, depth + 1);
  if (calls.length === 0) return [test];
  return calls.flatMap(call =>
    throughPredicates(analysis, { node: call, isNegated: test.isNegated, message: call.arguments[0] }, depth + 1),
  );
}

export const initializeTests = fact((analysis): InitializeTest[] => {
  const files = runtimeFiles(analysis).filter(file => /[iI]nitialize/.test(file.text));
  const tests = files.flatMap(file =>
    directTests(analysis, {
      names: file.calls
        .flatMap(call => [call.callee, ...call.arguments])
        .filter(node => node.type === 'Identifier' || isMember(node) || node.type === 'ParenthesizedExpression'),
      strings: file.find('StringLiteral').filter(({ value }) => value === 'initialize'),
    }),
  );
  return [...new Map(tests.flatMap(test => throughPredicates(analysis, test)).map(test => [test.node, test])).values()];
});

/** An `if` that a test decides, and whether `initialize` makes its condition more true or more false. */
interface Decision {
  statement: Node & { type: 'IfStatement' };
  isPositive: boolean;
}

/** Nothing if the test's value also goes somewhere other than into conditions. */
export function decisionsOf(node: Node, isPositive: boolean): Decision[] | undefined {
  const user = userOf(node);
  if (user?.type === 'IfStatement' && user.test === wrapped(node)) return [{ statement: user, isPositive }];
  if (user?.type === 'UnaryExpression' && user.operator === '!') return decisionsOf(user, !isPositive);
  if (user?.type === 'LogicalExpression' || user?.type === 'ConditionalExpression')
    return decisionsOf(user, isPositive);
  const variable = user?.type === 'VariableDeclarator' ? bindingOf(user.id) : undefined;
  const all = variable?.references.map(reference => decisionsOf(reference, isPositive));
  return all?.every(decisions => decisions !== undefined) ? all.flat() : undefined;
}

/** The places in `fn` from which the site's transport gets made: the `new` itself, or the calls that lead to it. */
export function waysToCreation(analysis: Analysis, { creation }: HttpSite, inside: Node): Node[] {
  const runner = runnerOf(inside);
  if (!runner) return [];
  if (closest(creation, (ancestor): ancestor is Node => ancestor === runner)) return [creation];
  const calls = bodyOf(analysis, runner).filter(isInvocation);
  return calls.filter(call => runsIn(reachOf(analysis, calledBy(analysis, [call])), creation));
}

/** Whether the test lets `initialize`, and nothing else, through to where the site's transport is made. */
export function isGateOf(analysis: Analysis, site: HttpSite, test: InitializeTest): boolean {
  const decisions = decisionsOf(test.node, !test.isNegated);
  const gates = ({ statement, isPositive }: Decision): boolean => {
    const [taken, other] = isPositive
      ? [statement.consequent, statement.alternate]
      : [statement.alternate, statement.consequent];
    const block = parentOf(statement) ?? statement;
    const follows = (way: Node): boolean =>
      startOf(way) >= endOf(statement) && contains(block, way) && !isFunction(block);
    return waysToCreation(analysis, site, statement).some(
      way => (taken && contains(taken, way)) || (alwaysLeaves(other) && follows(way)),
    );
  };
  const canWiden = test.predicate !== undefined || test.message !== undefined;
  return canWiden && decisions !== undefined && decisions.length > 0 && decisions.every(gates);
}
