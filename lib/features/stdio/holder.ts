import type { Analysis } from '../../mcp/analysis';
import { accessorsAt } from '../../mcp/reach';
import { calledMember, isCall, isMember, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { fieldReturnedBy } from '../factory';

/** `app` in `app.server`, or in `app.getServer()` where that method only returns a field. */
export function holderOf(analysis: Analysis, served: Node): Node | undefined {
  const { flow } = analysis;
  const getters = isCall(served) && served.arguments.length === 0 ? flow.allFunctionsOf(served.callee) : undefined;
  const isGetter = Array.isArray(getters) && getters.length > 0 && getters.every(fieldReturnedBy);
  const member = isGetter ? calledMember(served) : served;
  const isPlain = isMember(member) && !member.computed && accessorsAt(analysis, member).length === 0;
  return isPlain && bindingOf(member.object)?.kind === 'const' ? member.object : undefined;
}
