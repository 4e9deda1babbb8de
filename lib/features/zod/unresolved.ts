import { fact } from '../../mcp/analysis';
import { inOrder, libraryCalls } from '../../mcp/calls-to';
import type { Flow } from '../../mcp/flow/flow';
import { INVOCATION_TYPES, rootOf, type Invocation, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';

/** Whether a callee is imported from a module that could not be found or read. */
export const isUnresolved = (flow: Flow, callee: Node): boolean =>
  bindingOf(rootOf(callee))?.scope.type === 'Program' &&
  flow.knownValuesOf(callee).length === 0 &&
  flow.unknownsOf(callee).some(({ cause }) => cause === 'unresolved');

/** The calls that may go to a library, or to a module that could not be read. */
export const callsOutOfSight = fact((analysis): Invocation[] => {
  const { files, flow } = analysis;
  const isUnknown = (call: Invocation): boolean => call.arguments.length > 0 && isUnresolved(flow, call.callee);
  const unresolved = files.flatMap(file => file.find(...INVOCATION_TYPES).filter(isUnknown));
  return inOrder(analysis, [...libraryCalls(analysis), ...unresolved]);
});
