// Holds the arguments of a call against the kinds that the allow-list gives its parameters.
import { Unknown } from '../../flow/unknown';
import { isDeclared, type Value } from '../../flow/values';
import type { Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { keyOf, type Node } from '../../source/ast';
import { oneLine } from '../../source/print';
import { constantsOf } from './constants';
import type { Difference } from './difference';
import { MESSAGE_OPTIONS, SAME, SAME_OPTIONS, type Parameter } from './known-uses';
import type { Use } from './uses';

/** The arguments that a call has for parameters of these kinds. */
export function argumentsAs({ kind, name, call }: Use, ...kinds: Parameter[]): Node[] {
  const parameters = kind === 'error' ? [] : SAME[kind === 'function' ? 'functions' : 'methods'].get(name);
  return call?.arguments.filter((_, i) => kinds.some(each => each === parameters?.[i])) ?? [];
}

export function argumentDifferences(analysis: Analysis, use: Use): Difference[] {
  const { flow } = analysis;
  const marks = (nodes: Node[], how: string): Difference[] =>
    nodes.map(node => ({ node, reason: `The argument of .${use.name}() ${how}`, remedy: 'mark' }));
  const isNumber = (node: Node): boolean => constantsOf(analysis, node)?.every(Number.isFinite) ?? false;
  const isHidden = (node: Node): boolean =>
    flow.valuesOf(node) instanceof Unknown || flow.knownValuesOf(node).some(value => !isTextOrLiteral(value));
  // Names off the list take options too, and `--zod upgrade` rewrites the messages in them.
  const isListed = SAME[use.kind === 'function' ? 'functions' : 'methods'].has(use.name);
  const others = isListed || /^(catch|required)$/.test(use.name) ? [] : (use.call?.arguments ?? []);
  return [
    ...marks(
      argumentsAs(use, 'bound').filter(node => !isNumber(node)),
      'may not be a finite number, and zod 4 then refuses other values',
    ),
    ...marks(argumentsAs(use, 'options').filter(isHidden), 'may be a function, or options that zod 4 ignores'),
    ...argumentsAs(use, 'options', 'message').flatMap(node => optionDifferences(flow, node)),
    ...others.flatMap(node => optionDifferences(flow, node)).filter(({ remedy }) => remedy === 'error-params'),
  ];
}

const isTextOrLiteral = (value: Value): boolean =>
  value.kind === 'text' ||
  value.kind === 'nothing' ||
  isDeclared(value) ||
  (value.kind === 'object' && value.node.type === 'ObjectExpression');

function optionDifferences(flow: Flow, options: Node): Difference[] {
  return flow
    .knownValuesOf(options)
    .flatMap(value => (value.kind === 'object' && value.node.type === 'ObjectExpression' ? value.node.properties : []))
    .flatMap((node): Difference[] => {
      const key = keyOf(node);
      if (key === undefined) return [{ node, reason: 'These options may be ignored by zod 4', remedy: 'mark' }];
      const remedy = MESSAGE_OPTIONS.has(key) ? 'error-params' : 'mark';
      const reason = `The ${oneLine(key)} option ${remedy === 'mark' ? 'may be' : 'is'} ignored by zod 4`;
      return SAME_OPTIONS.has(key) ? [] : [{ node, reason, remedy }];
    });
}
