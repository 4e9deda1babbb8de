import type { Flow } from '../../mcp/flow/flow';
import { rootOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';

/** Whether a callee is imported from a module that could not be found or read. */
export const isUnresolved = (flow: Flow, callee: Node): boolean =>
  bindingOf(rootOf(callee))?.scope.type === 'Program' &&
  flow.knownValuesOf(callee).length === 0 &&
  flow.unknownsOf(callee).some(({ cause }) => cause === 'unresolved');
