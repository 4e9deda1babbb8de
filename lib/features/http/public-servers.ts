import type * as t from '@babel/types';
import type { Analysis } from '../../mcp/analysis';
import { isServer } from '../../mcp/flow/values';
import { closest, isClass, isFunction, parentOf, type Node } from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { isPublic } from '../factory';

/** The name by which other modules get at a function, or at the class of a method. */
function nameOf(owner: t.Function | t.Class): Binding | undefined {
  const holder = parentOf(owner);
  if (holder?.type === 'ClassBody') return nameOf(closest(owner, isClass)!);
  const id = holder?.type === 'VariableDeclarator' ? holder.id : 'id' in owner ? owner.id : undefined;
  return bindingOf(id ?? undefined);
}

/** Where other packages can give this server, or get at it, and so may add handlers that no proof has seen. */
export function publicAccessTo(analysis: Analysis, server: Node): Node | undefined {
  const names = analysis.flow.keepersOf(server, isServer).flatMap(keeper => {
    if ('identifier' in keeper)
      return (keeper.kind === 'param' && isFunction(keeper.scope) ? nameOf(keeper.scope) : keeper) ?? [];
    return (isClass(keeper.node) && nameOf(keeper.node)) || [];
  });
  return names.find(name => isPublic(analysis, name))?.identifier;
}
