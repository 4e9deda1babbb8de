// What the project's own calls of `parse` are given. The majors agree on JSON, and not on all else.
import { closure } from '../../collections';
import { GLOBAL, isDeclared, type Value } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { isSdk } from '../../mcp/flow/values';
import { isCall, isMember, methodName, rootOf, unwrapAwait, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { holdsRecord } from './composition';
import { constantsOf } from './constants';
import { contentsOf } from './contents';

const isInfinity = (value: Value): boolean =>
  value.kind === 'import' && value.module === GLOBAL && /^(Infinity|Number\.\w+_INFINITY)$/.test(value.name);

const mentionsInfinity = fact(({ files }) => files.some(({ text }) => /Infinity|_INFINITY/.test(text)));

export function differenceInInput(analysis: Analysis, schema: Node | undefined, input: Node): string | undefined {
  const { flow } = analysis;
  if (holdsRecord(analysis, schema) && !isJson(analysis, input))
    return 'may be given process.env or an instance of a class, which a record refuses in zod 4';
  return mentionsInfinity(analysis) && contentsOf(flow, flow.knownValuesOf(input)).some(isInfinity)
    ? 'may be given Infinity, which is no number in zod 4'
    : undefined;
}

/** Whether the value is written out, or comes from JSON text or from a request. */
function isJson(analysis: Analysis, input: Node): boolean {
  const { flow } = analysis;
  const steps = closure([input], node => {
    const inner = unwrapAwait(definitionOf(node));
    return [isMember(inner) ? rootOf(inner) : inner];
  });
  const isRequest = (value: Value): boolean => isSdk(value, 'arguments') || isDeclared(value);
  return (
    constantsOf(analysis, input) !== undefined ||
    [...steps].some(node => readsJson(flow, node) || (flow.is(node, 'arguments') && flow.isOnly(node, isRequest)))
  );
}

const readsJson = (flow: Flow, node: Node): boolean =>
  isCall(node) &&
  (flow.globalName(node.callee) === 'JSON.parse' || (methodName(node) === 'json' && flow.calleesOf(node).length === 0));
