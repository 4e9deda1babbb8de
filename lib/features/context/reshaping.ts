// One of the SDK's objects changes its shape. The project's own types and literals that stand in for it have to change
// with it, and so does everything that reads them. This decides which of those can.
import { append, closure, flatMap, getOrCreate } from '../../collections';
import { declaresKey } from '../../flow/graph';
import { isDeclared, type Holder, type Value } from '../../flow/values';
import { isInTest, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { isSdk, type Role } from '../../mcp/flow/values';
import type { Node } from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { handOffs } from './hand-offs';
import { originsOf, writtenTypeOf } from './origins';
import { meetingsOf, type Use } from './uses';

export interface Shape {
  role: Role;
  /** The keys that change. */
  keys: ReadonlySet<string>;
  uses: Use[];
  /** Literals and types that are known to stand in for the object by other means. */
  standIns: Value[];
  /** Whether a literal outside tests is surely meant as a stand-in, and can be rewritten. */
  acceptsLiteral(literal: Holder): boolean;
  /** Whether the use has a form in the new shape. */
  canRewrite(use: Use): boolean;
}

export interface Reshaping {
  uses: Use[];
  /** Object literals and written types. */
  holders: Set<Holder>;
  /** Those among them that have to satisfy the SDK's own type. */
  sdkTyped: Set<Holder>;
  /** Uses that get the SDK's object and cannot change. */
  doubts: Use[];
}

interface Link {
  use?: Use;
  holders: Holder[];
  hasSdkObject: boolean;
  isSdkTyped: boolean;
  isClear: boolean;
}

/** The object literals and written types among the values, with the literals that they spread. */
export function objectsAmong(flow: Flow, values: Value[]): Holder[] {
  const objects = (some: Value[]): Holder[] => some.filter((value): value is Holder => value.kind === 'object');
  const own = objects(values);
  return own.length === 0 ? own : [...closure(own, object => objects(flow.basesOf(object)))];
}

export const declaresAny = (holder: Holder, keys: Iterable<string>): boolean =>
  [...keys].some(key => declaresKey(holder, key));

function linksOf(analysis: Analysis, shape: Shape): Link[] {
  const { flow } = analysis;
  const isSdkObject = (value: Value): boolean => isSdk(value, shape.role);
  const keyed = new Map<Value, boolean>();
  const isKeyedType = (value: Value): boolean =>
    value.kind === 'object' && isDeclared(value) && getOrCreate(keyed, value, () => declaresAny(value, shape.keys));
  const isSdkTyped = (node: Node): boolean => flow.valuesOfType(writtenTypeOf(node)).some(isSdkObject);
  // A library that wraps a handler is taken to pass the SDK's arguments on, and a mock library to mimic them.
  const fits = (value: Value): boolean =>
    isSdkObject(value) ||
    ['object', 'nothing'].includes(value.kind) ||
    (value.kind === 'foreign' && (value.passed === true || /jest|vitest|sinon|mock/.test(value.module))) ||
    ('node' in value && value.node !== undefined && isInTest(analysis, value.node));
  const isUnseen = (origin: Node): boolean =>
    origin.type !== 'UnaryExpression' && flow.knownValuesOf(origin).length === 0 && !isInTest(analysis, origin);

  const link = (values: Value[]): Pick<Link, 'holders' | 'hasSdkObject'> => ({
    holders: objectsAmong(flow, values).filter(holder => !isDeclared(holder) || isKeyedType(holder)),
    hasSdkObject: values.some(isSdkObject),
  });
  const ofUse = (use: Use): Link => {
    const { holders, hasSdkObject } = link(use.values);
    if (!use.subject || (!hasSdkObject && holders.length === 0)) {
      return { use, holders, hasSdkObject, isSdkTyped: false, isClear: shape.canRewrite(use) };
    }
    const origins = originsOf(flow, use.subject, isSdkTyped);
    const typed = origins.find(origin => writtenTypeOf(origin) !== undefined);
    const isTyped = typed !== undefined && isSdkTyped(typed);
    const isPure = isTyped || (use.values.every(fits) && !origins.some(isUnseen));
    return { use, holders, hasSdkObject, isSdkTyped: isTyped, isClear: isPure && shape.canRewrite(use) };
  };
  const meetings = meetingsOf(analysis, value => isSdkObject(value) || isKeyedType(value));
  return [
    ...shape.uses.map(ofUse),
    ...meetings.map(({ declared, values }) => ({
      ...link(values),
      isSdkTyped: declared.some(isSdkObject),
      isClear: true,
    })),
  ];
}

export function planReshaping(analysis: Analysis, shape: Shape): Reshaping {
  const { flow, project } = analysis;
  const links = linksOf(analysis, shape);
  const linksByHolder = new Map<Holder, Link[]>();
  for (const link of links) for (const holder of link.holders) append(linksByHolder, holder, link);
  /** Each link is visited once, however many holders share it. */
  const spread = (starts: (Holder | Link)[], passes: (holder: Holder) => boolean = () => true): Set<Holder | Link> =>
    closure(starts, (item): (Holder | Link)[] =>
      'holders' in item ? item.holders.filter(passes) : (linksByHolder.get(item) ?? []),
    );

  const related = spread([...links.filter(link => link.hasSdkObject), ...objectsAmong(flow, shape.standIns)]);
  const holders = [...related].filter((item): item is Holder => !('holders' in item));
  const sdkTyped = new Set(links.flatMap(link => (link.isSdkTyped ? link.holders : [])));

  // A double in a test follows the code under test, and never holds it back.
  const canHoldBack = (holder: Holder): boolean => !isInTest(analysis, holder.node) && !sdkTyped.has(holder);
  const isFixed = (holder: Holder): boolean =>
    declaresAny(holder, shape.keys) &&
    (!project.canEdit(fileOf(holder.node).path) ||
      (!isDeclared(holder) &&
        (!shape.acceptsLiteral(holder) || handOffs(analysis).some(({ values }) => values.has(holder)))));
  const stuck = spread(
    [...links.filter(link => related.has(link) && !link.isClear), ...holders.filter(canHoldBack).filter(isFixed)],
    canHoldBack,
  );

  const usesWhere = (test: (link: Link) => boolean): Use[] => flatMap(links.filter(test), ({ use }) => use ?? []);
  return {
    uses: usesWhere(link => related.has(link) && !stuck.has(link)),
    holders: new Set(holders.filter(holder => !stuck.has(holder))),
    sdkTyped,
    doubts: usesWhere(link => link.hasSdkObject && stuck.has(link)),
  };
}
