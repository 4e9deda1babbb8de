import { NOTHING } from '../../flow/values';
import { hasExactOptionals } from '../../manifest/tsconfig';
import type { Flow } from '../../mcp/flow/flow';
import { isReference, isWrapper, parentOf, type Node } from '../../source/ast';
import { printBraces } from '../../source/print';
import { textOf } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { mayBeMissing, someLack } from './presence';
import type { SchemaSite } from './sites';

/** False for a config that has to be computed, and for a spread whose override would hide another part of the config. */
export function canOverride(config: Node, site: SchemaSite): boolean {
  return isReference(config) && (parentOf(config)?.type !== 'SpreadElement' || site.places.length === 1);
}

/** Whether the config may come without this schema. */
export function mayLack(flow: Flow, config: Node, key: string): boolean {
  const objects = flow.knownValuesOf(config);
  return [...objects, ...flow.propertyOf(objects, key)].includes(NOTHING) || someLack(flow, objects, key);
}

/** Gives the SDK a copy of a config that is not ours to change, with `convert` applied to these of its schemas. */
export function overrideSchemas(
  edit: FileEdit,
  flow: Flow,
  config: Node,
  keys: string[],
  convert: (read: string, key: string) => string,
): void {
  const parent = parentOf(config);
  const isSpread = parent?.type === 'SpreadElement';
  const isCast = isWrapper(config) && !/^(ParenthesizedExpression|TSNonNullExpression)$/.test(config.type);
  const owner = isCast ? `(${textOf(config)})` : textOf(config);
  const dot = isSpread && mayBeMissing(flow, config) ? '?.' : '.';
  const isExact = edit.file.isTypeScript && hasExactOptionals(edit.file.path);
  const overrides = keys.map(key => {
    const schema = convert(owner + dot + key, key);
    // The SDK takes `undefined` for a missing schema, but its types do not say so.
    if (!isExact || !mayLack(flow, config, key)) return `${key}: ${schema}`;
    return /^[\w$]+\(/.test(schema) ? `${key}: ${schema}!` : `${key}: (${schema})!`;
  });
  if (isSpread) edit.appendItems(parent, overrides);
  else edit.replace(config, printBraces([`...${owner}`, ...overrides], edit.style));
}
