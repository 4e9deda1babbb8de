import type { Analysis } from '../../mcp/analysis';
import { MUTATORS } from '../../mcp/pure';
import { bodyOf, calledBy, isInvocation, reachOf, runsIn } from '../../mcp/reach';
import { sharedBehind } from '../../mcp/serving/connections';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { filesLeadingTo } from '../../mcp/serving/importers';
import {
  ancestorsOf,
  calledMember,
  changedBy,
  contains,
  descendantsOf,
  endOf,
  isBlock,
  isFunction,
  methodName,
  parametersOf,
  rootOf,
  startOf,
  unwrap,
  unwrapAwait,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { fileOf, isMultiline } from '../../source/source-file';

/** The call that makes a route's server, where it takes nothing from the request. */
export interface RouteFactory {
  call: Node;
  /** The function, if it can be handed over as it is. */
  name?: Node;
  /** The statement that the handler is declared above. */
  above: Node;
}

export function factoryOf(analysis: Analysis, site: HttpSite, server: Node): RouteFactory | undefined {
  const { flow } = analysis;
  const call = unwrapAwait(server);
  const isStandIn = bindingOf(sharedBehind(flow, call))?.writes.length === 0;
  if (!isInvocation(call) || isMultiline(call) || (flow.sdkName(call.callee) && !isStandIn)) return undefined;
  const parts = descendantsOf(call);
  const bindings = parts.flatMap(part => (part.type === 'Identifier' && bindingOf(part)) || []);
  if (parts.some(({ type }) => /^(This|Await|Yield)Expression$|^Super$/.test(type))) return undefined;
  if (bindings.some(({ declaration }) => runsIn(site.scope, declaration))) return undefined;
  if (dependsOnRoute(analysis, site, call)) return undefined;

  const home = ancestorsOf(call).find(node => node.type === 'Program' || bindings.some(({ scope }) => scope === node));
  const block = isFunction(home) ? home.body : home;
  const above = isBlock(block) ? block.body.find(statement => contains(statement, call)) : undefined;
  // A function declaration may stand below its block's `return`, where no other statement runs.
  if (!above || (above.type === 'FunctionDeclaration' && block?.type !== 'Program')) return undefined;
  const isBare =
    call.type === 'CallExpression' && call.arguments.length === 0 && canHandOver(analysis, call.callee, above);
  return { call, name: isBare ? unwrap(call.callee) : undefined, above };
}

/** Whether the function exists when the handler is made, and ignores the argument that the handler passes it. */
function canHandOver(analysis: Analysis, callee: Node, above: Node): boolean {
  const declared = bindingOf(callee);
  const functions = analysis.flow.functionsOf(callee);
  if (declared?.writes.length !== 0 || functions.length === 0) return false;
  if (functions.some(fn => parametersOf(fn).length > 0)) return false;
  if (declared.kind !== 'module')
    return /^(hoisted|param)$/.test(declared.kind) || endOf(declared.declaration) < startOf(above);
  // In an import cycle, the other module may not have run yet.
  const importers = filesLeadingTo(analysis, [fileOf(above).path]);
  return !functions.some(fn => importers.has(fileOf(fn).path));
}

/** A handler calls its factory later, and answers what it throws with a 500 of its own. */
function dependsOnRoute(analysis: Analysis, { scope }: HttpSite, call: Node): boolean {
  const inFactory = reachOf(analysis, calledBy(analysis, descendantsOf(call)));
  const changesSharedData = (node: Node): boolean => {
    const target = changedBy(node) ?? (MUTATORS.has(methodName(node) ?? '') ? calledMember(node)?.object : undefined);
    const root = target && bindingOf(rootOf(target));
    return target !== undefined && !(root && runsIn(scope, root.identifier));
  };
  return [...scope].some(runner =>
    bodyOf(runner).some(node => (inFactory.has(runner) ? node.type === 'ThrowStatement' : changesSharedData(node))),
  );
}
