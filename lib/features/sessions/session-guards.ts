// A 2026-07-28 request takes the way that opens a session. This finds the checks that are only on the other ways.
import { flatMap, unique } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { doesOnlyLog } from '../../mcp/logging';
import { bodyOf, reachOf, type Runnable } from '../../mcp/reach';
import type { Blocker } from '../../mcp/serving/blocker';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { isForOtherVerbs } from '../../mcp/serving/http-verbs';
import { comesAfter, initializeTests, isGateOf, waysToCreation } from '../../mcp/serving/initialize-tests';
import { servings } from '../../mcp/serving/servings';
import { isRouting, isSession, needsSession, truthOf } from '../../mcp/serving/session-tests';
import { settingFor } from '../../mcp/serving/settings';
import { observe } from '../../rules/observation';
import {
  alwaysLeaves,
  descendantsOf,
  evaluatedIn,
  isCall,
  isFunction,
  parentOf,
  propertyNamed,
  contains,
  type Node,
} from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { checksByFlag } from './flag-checks';
import { headerReadersNear } from './route';
import { SESSION_GUARD } from './rules';
import { answersRequest, checksIn } from './session-checks';
import { armSkipped, isBranch, type Branch } from './ways';

export function sessionGuards(analysis: Analysis): Blocker[] {
  return servings(analysis).flatMap(serving => {
    const { site } = serving;
    if (!site?.hasSessions || site.scope.size === 0) return [];
    const block = (obstacle: string) => (node: Node) => ({
      ...observe(SESSION_GUARD, node, obstacle),
      holds: [serving],
    });
    return [
      ...checksOnResume(analysis, site).map(
        block('Only a request that resumes a session passes through here, and a 2026-07-28 request never does.'),
      ),
      ...refusingCallbacks(analysis, site).map(
        block('This can refuse a new session, and it does not run for a 2026-07-28 request.'),
      ),
    ];
  });
}

function refusingCallbacks(analysis: Analysis, { creation }: HttpSite): Node[] {
  const { flow } = analysis;
  const [options] = creation.arguments;
  const refuses = (node: Node): boolean => node.type === 'ThrowStatement' || answersRequest(node);
  return ['sessionIdGenerator', 'onsessioninitialized'].flatMap(key => {
    const callbacks = flow.functionsAt(options, key);
    const canRefuse = [...reachOf(analysis, callbacks)].some(runner => bodyOf(runner).some(refuses));
    return canRefuse ? [propertyNamed(options && definitionOf(options), key) ?? creation] : [];
  });
}

function checksOnResume(analysis: Analysis, site: HttpSite): Node[] {
  const { flow } = analysis;
  const gates = initializeTests(analysis).filter(test => isGateOf(analysis, site, test));
  const truthOn2026 = (part: Node): boolean | undefined => {
    const gate = gates.find(({ node }) => node === part);
    if (gate || (isCall(part) && flow.sdkName(part.callee) === 'needsNewServer')) return !gate?.isNegated;
    return needsSession(analysis, part) ? false : undefined;
  };
  const isGate = (part: Node): boolean => gates.some(({ node }) => node === part);
  const readers = headerReadersNear(analysis, site.creation);
  const onTheWay = [...site.openers].filter(opener => site.scope.has(opener));

  const all = flatMap(unique<Runnable>([...site.routes, ...onTheWay, ...readers]), bodyOf);
  const ofOtherSetting = all.filter(isBranch).flatMap(branch => {
    const truth = settingFor(analysis, site, branch);
    return truth === undefined ? [] : [branch, ...armSkipped(branch, truth).flatMap(evaluatedIn)];
  });
  const unused = new Set(ofOtherSetting);
  const nodes = all.filter(node => !unused.has(node));
  const branches = nodes.filter(isBranch).filter(branch => !isForOtherVerbs(analysis, branch));
  const inArms = branches.flatMap(branch => {
    const truth = truthOf(flow, branch.test, truthOn2026);
    const skipped = truth === undefined ? armThatResumes(analysis, site, branch) : armSkipped(branch, truth);
    const steps = skipped.flatMap(evaluatedIn);
    if (steps.length === 0) return [];
    const asksMore = truth !== undefined && !isRouting(analysis, branch.test, isGate);
    if (asksMore && branch.type === 'IfStatement' && (branch.alternate || !doesOnlyLog(flow, steps))) return [branch];
    if (asksMore && branch.type === 'ConditionalExpression' && steps.some(answersRequest)) return [branch];
    return checksIn(analysis, site, skipped);
  });
  const shortCircuits = nodes.flatMap(node => {
    if (node.type !== 'LogicalExpression' || parentOf(node)?.type !== 'ExpressionStatement') return [];
    const isSkipped = truthOf(flow, node.left, truthOn2026) === (node.operator !== '&&');
    return (isSkipped && !isForOtherVerbs(analysis, node) && checksIn(analysis, site, [node.right])) || [];
  });
  const dependsOnSession = (branch: Branch): boolean =>
    truthOf(flow, branch.test, truthOn2026) !== undefined || armThatResumes(analysis, site, branch).length > 0;
  const found = [
    ...inArms,
    ...shortCircuits,
    ...checksByFlag(analysis, site, branches, branches.filter(dependsOnSession)),
  ];
  // An arm within an arm is the same obstacle.
  return unique(found).filter(node => !found.some(other => other !== node && contains(other, node)));
}

/** Where the condition cannot be read: the arm that takes up a transport while the other one leads to a new one. */
function armThatResumes(analysis: Analysis, site: HttpSite, branch: Branch): Node[] {
  const ways = waysToCreation(analysis, site, branch);
  const opens = (nodes: Node[]): boolean => ways.some(way => nodes.some(node => contains(node, way)));
  const resumes = (nodes: Node[]): boolean =>
    nodes.flatMap(descendantsOf).some(node => !isFunction(node) && isSession(analysis.flow, node));
  const arms = [armSkipped(branch, false), armSkipped(branch, true)];
  const opensLater = ways.some(way => comesAfter(branch, way));
  const isOffTheWay = (arm: Node[]): boolean => arms.some(opens) || (opensLater && arm.some(alwaysLeaves));
  return arms.find(arm => !opens(arm) && isOffTheWay(arm) && resumes(arm) && !isForOtherVerbs(analysis, arm[0]!)) ?? [];
}
