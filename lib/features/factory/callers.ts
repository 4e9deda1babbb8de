import type * as t from '@babel/types';
import { closure } from '../../collections';
import { isInTest, type Analysis } from '../../mcp/analysis';
import { isInvocation } from '../../mcp/reach';
import {
  ancestorsOf,
  callOf,
  closest,
  enclosingFunction,
  isClass,
  keyOf,
  parentOf,
  type Invocation,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { ClassMembers, extendedClasses } from './class-members';
import { isPublic } from './public-api';

/** The name of a function whose type comes from its own declaration alone. */
function nameOf(fn: t.Function): Binding | undefined {
  if (fn.type === 'FunctionDeclaration') return bindingOf(fn.id ?? undefined);
  const declarator = parentOf(fn);
  const id = declarator?.type === 'VariableDeclarator' ? declarator.id : undefined;
  return id?.type === 'Identifier' && !id.typeAnnotation ? bindingOf(id) : undefined;
}

const isCalledOrExported = (use: Node): boolean =>
  callOf(use) !== undefined || /^(Export|Assignment|ObjectProperty)/.test(parentOf(use)?.type ?? '');

function isOnlyCalledInSight(analysis: Analysis, fn: t.Function): boolean {
  if (fn.type !== 'ClassMethod') {
    const name = nameOf(fn);
    return !!name && !isPublic(analysis, name) && name.references.every(isCalledOrExported);
  }
  const [owner, key] = [closest(fn, isClass)!, keyOf(fn)];
  if (key === undefined || extendedClasses(analysis).has(owner)) return false;
  const members = new ClassMembers(analysis, owner);
  const isFree = fn.kind === 'constructor' || (fn.kind === 'method' && !owner.superClass && !owner.implements?.length);
  return isFree && members.isClosed(key) && members.usesOf(key).every(callOf);
}

/** Each call of a function, tests included, if all are in sight and can reach no other. Then its signature may change. */
export function callsOf(analysis: Analysis, fn: t.Function): Invocation[] | undefined {
  const { flow } = analysis;
  const calls = flow.callersOf(fn);
  const isDirect = (call: Node): call is Invocation =>
    isInvocation(call) &&
    call.arguments.every(({ type }) => type !== 'SpreadElement') &&
    flow.knownValuesOf(call.callee).every(({ kind }) => /^(function|class)$/.test(kind)) &&
    flow.calleesOf(call).every(other => other === fn || isInTest(analysis, other));
  return isOnlyCalledInSight(analysis, fn) && calls.every(isDirect) ? calls : undefined;
}

/** The node, and the calls that lead to it for as long as there is just one. */
function wayTo(analysis: Analysis, node: Node): Node[] {
  const sole = (step: Node): Node[] => {
    const fn = enclosingFunction(step);
    const calls = (fn && callsOf(analysis, fn)?.filter(call => !isInTest(analysis, call))) ?? [];
    return calls.length === 1 && !closest(step, isLoop) ? calls : [];
  };
  return [...closure([node], sole)].filter(step => !closest(step, isLoop));
}

export const isLoop = (node: Node): node is Node => /^(For|While|DoWhile)\w*Statement$/.test(node.type);

/** Whether the two are reached only through the two arms of one `if`, and each of them once. */
export function excludeEachOther(analysis: Analysis, a: Node, b: Node): boolean {
  const armsAround = (node: Node): Node[] =>
    wayTo(analysis, node).flatMap(step =>
      ancestorsOf(step).filter(arm => {
        const choice = parentOf(arm);
        return (
          choice?.type === 'IfStatement' && choice.test !== arm && enclosingFunction(arm) === enclosingFunction(step)
        );
      }),
    );
  const others = armsAround(b);
  return armsAround(a).some(arm => others.some(other => other !== arm && parentOf(other) === parentOf(arm)));
}
