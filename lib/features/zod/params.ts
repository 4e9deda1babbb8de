// The object of options that most zod functions take last.
import { words } from '../../collections';
import type { Flow } from '../../flow/flow';
import { keyOf } from '../../source/ast';
import type { Difference } from './differences';
import type { Use } from './uses';

/** The first argument of these is the user's own data, whose keys mean nothing to zod. */
const TAKES_DATA_FIRST = words(`
  object strictObject extend pick omit partial required default catch nativeEnum literal
  parse parseAsync safeParse safeParseAsync
`);

export const MESSAGE_PARAMS = words('required_error invalid_type_error');
const IGNORED_PARAMS = new Set([...MESSAGE_PARAMS, 'errorMap', 'description']);

export function paramDifferences(flow: Flow, { name, call }: Use): Difference[] {
  return (call?.arguments.slice(TAKES_DATA_FIRST.has(name) ? 1 : 0) ?? [])
    .flatMap(argument => flow.knownValuesOf(argument))
    .flatMap(value => (value.kind === 'object' && value.node.type === 'ObjectExpression' ? value.node.properties : []))
    .flatMap((node): Difference[] => {
      const key = keyOf(node) ?? '';
      const remedy = MESSAGE_PARAMS.has(key) ? 'error-params' : 'mark';
      return IGNORED_PARAMS.has(key) ? [{ node, reason: `The ${key} option is ignored by zod 4`, remedy }] : [];
    });
}
