// A function that asks will return a new kind of result, so all that call it must be in sight.
import type * as t from '@babel/types';
import { Unknown } from '../../flow/unknown';
import type { Analysis } from '../../mcp/analysis';
import type { Handler } from '../../mcp/handlers';
import {
  annotationOf,
  callOf,
  closest,
  isClass,
  keyOf,
  parentOf,
  unwrap,
  userOf,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { isPublic } from '../factory';

/** The `T` of a function that is declared to return `Promise<T>`. */
export function promisedType(fn: t.Function): t.TSType | undefined {
  const type = annotationOf(fn);
  const isPromise =
    type?.type === 'TSTypeReference' && type.typeName.type === 'Identifier' && type.typeName.name === 'Promise';
  return isPromise ? type.typeParameters?.params[0] : undefined;
}

/** Whether the function's return type is inferred, or written where a member can be added. */
export function canReturnMore(fn: t.Function): boolean {
  const holder = parentOf(fn);
  if (holder?.type === 'VariableDeclarator' && annotationOf(holder.id)) return false;
  const owner = holder?.type === 'ClassBody' ? (parentOf(holder) as t.Class) : undefined;
  if (owner?.superClass || owner?.implements?.length) return false;
  return !fn.typeParameters && (!annotationOf(fn) || promisedType(fn) !== undefined);
}

/** The variable that holds the function, or the class of a method that others can call. */
function holderOf(fn: t.Function): Binding | undefined {
  const isOpenMethod = fn.type === 'ClassMethod' && fn.accessibility !== 'private';
  const declared = isOpenMethod ? closest(fn, isClass) : fn.type.endsWith('FunctionExpression') ? parentOf(fn) : fn;
  return declared && 'id' in declared ? bindingOf(declared.id ?? undefined) : undefined;
}

/** The places that name the function. Nothing for one whose name the code does not fix. */
function mentionsOf({ files, flow }: Analysis, fn: t.Function): Node[] | undefined {
  const holder = parentOf(fn);
  const id = fn.type === 'FunctionDeclaration' ? fn.id : holder?.type === 'VariableDeclarator' ? holder.id : undefined;
  const name = id?.type === 'Identifier' ? id.name : fn.type.startsWith('Class') ? keyOf(fn) : undefined;
  if (!name) return /^(Arrow)?FunctionExpression$/.test(fn.type) ? [fn] : undefined;
  const holdsIt = (node?: Node): boolean => flow.functionsOf(node).includes(fn);
  const isOther = (node: Node): boolean => !holdsIt(node) && !(flow.valuesOf(node) instanceof Unknown);
  return files.flatMap(file => [
    ...file.bindings
      .filter(
        binding =>
          binding === bindingOf(id ?? undefined) || (binding.kind === 'module' && holdsIt(binding.references[0])),
      )
      .flatMap(({ references }) => references.filter(reference => !userOf(reference)?.type.startsWith('Export'))),
    ...file.membersNamed(name).filter(member => !isOther(member)),
  ]);
}

/** Nothing if the function is used in any other way. */
export function usesOf(analysis: Analysis, fn: t.Function): { calls: Call[]; handlers: Handler[] } | undefined {
  const mentions = mentionsOf(analysis, fn);
  const holder = holderOf(fn);
  if (!mentions || (holder?.scope.type === 'Program' && isPublic(analysis, holder))) return undefined;
  const isOnlyIt = (node: Node): boolean =>
    analysis.flow.knownValuesOf(node).every(({ kind }) => kind !== 'signature') &&
    analysis.flow.isOnly(node, value => value.kind === 'function' && value.node === fn);
  const calls = mentions.filter(isOnlyIt).flatMap(mention => callOf(mention) ?? []);
  const handlers = analysis.handlers.filter(({ callback }) => callback && mentions.includes(unwrap(callback)));
  const hasOtherCallers = analysis.flow.callersOf(fn).some(caller => !calls.includes(caller as Call));
  return calls.length + handlers.length === mentions.length && !hasOtherCallers ? { calls, handlers } : undefined;
}
