// The uses of zod 3 that are not known to mean the same in zod 4.
import { words } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import { parentOf, userOf, type Node } from '../../source/ast';
import { oneLine } from '../../source/print';
import { argumentDifferences } from './arguments';
import { unmetCondition } from './conditions';
import type { Difference } from './difference';
import * as known from './known-uses';
import { zod3Uses, type Use } from './uses';

const ERROR_WORDING = words('issues message path format flatten toString');
const ERROR_SAME = words('name stack cause');

export const differences = fact(analysis =>
  zod3Uses(analysis).flatMap(use => [...differencesOf(analysis, use), ...argumentDifferences(analysis, use)]),
);

function differencesOf(analysis: Analysis, use: Use): Difference[] {
  const { kind, name, node, call } = use;
  const label = `${kind === 'function' || kind === 'type' ? 'z' : ''}.${oneLine(name)}${call ? '()' : ''}`;
  const place = 'property' in node && node.property ? node.property : node;
  const differs = (how: string, remedy: Difference['remedy'] = 'mark'): Difference[] => [
    {
      node: remedy === 'record-key' && call ? call : remedy === 'issues' ? node : place,
      reason: `${label} ${how}`,
      remedy,
    },
  ];
  const unknown = (): Difference[] => differs(known.DIFFERENCES.get(name) ?? 'is not known to mean the same in zod 4');

  if (kind === 'error') {
    if (name === 'errors') return differs('of a ZodError is gone from zod 4', 'issues');
    if (ERROR_WORDING.has(name)) return differs('of a ZodError is worded differently in zod 4', 'none');
    return ERROR_SAME.has(name) ? [] : differs('of a ZodError or its issues has changed in zod 4');
  }
  if (kind === 'type') {
    if (parentOf(node)?.type === 'TSTypeQuery') return differs('has another signature in zod 4', 'none');
    const types = typeArgumentsOf(node);
    const isExact = types.length === 1 && types[0]?.type !== 'TSAnyKeyword';
    if (known.SAME_TYPES.has(name) || (isExact && known.SAME_WITH_ONE_ARGUMENT.has(name))) return [];
    const isStricter = known.STRICTER_TYPES.has(name) || (known.SAME_WITH_ONE_ARGUMENT.has(name) && types.length < 2);
    return isStricter ? differs('is a stricter type in zod 4', 'none') : unknown();
  }
  const parameters = known.SAME[kind === 'function' ? 'functions' : 'methods'].get(name);
  if (!parameters || userOf(node)?.type === 'NewExpression') return unknown();
  // A function that is passed on gets its arguments elsewhere.
  if (!call) return parameters.length > 0 ? differs('is used here without a call, so its arguments are not known') : [];
  if (call.arguments.length > parameters.length || call.arguments.some(({ type }) => type === 'SpreadElement'))
    return differs('is not known to mean the same in zod 4 with these arguments');
  const how = unmetCondition(analysis, use, call);
  const lacksKey = name === 'record' && call.arguments.length === 1;
  return [...(lacksKey ? differs('needs a key schema in zod 4', 'record-key') : []), ...(how ? differs(how) : [])];
}

function typeArgumentsOf(name: Node): Node[] {
  const parent = parentOf(name);
  return parent?.type === 'TSTypeReference' ? (parent.typeParameters?.params ?? []) : [];
}
