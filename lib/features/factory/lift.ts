// Plans to move the statements that build and configure a server into a function of their own.
import { unique } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { givesNewServer } from '../../mcp/repeatable';
import {
  childHolding,
  contains,
  descendantsOf,
  enclosingFunction,
  endOf,
  isBlock,
  parentOf,
  unwrapAwait,
  type Node,
} from '../../source/ast';
import { initializerOf, isExported, type Binding, type Name } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import type { FirstBuild } from './first-build';
import { gather } from './gather';
import { CHANGED_LATER, readOfChangeIn } from './later-changes';
import { checksBefore } from './narrowing';
import { isRefusal, refuse, type Refusal } from './refusal';
import { planSetUp, type SetUp } from './set-up';
import { singletonBehind, type Singleton } from './singleton';

export interface Lift extends SetUp {
  server: Binding;
  /** The expression that makes the server. */
  creation: Node;
  /** An arrow function keeps `this` and TypeScript's narrowing, but exists only from the last piece onwards. */
  isArrow: boolean;
  /** The uses of the variable that stay behind. The caller has to rewrite each. */
  outside: Name[];
  /** Where the creation gets the server from. The caller has to make it forget its instance. */
  singleton?: Singleton;
  exportedAs?: string;
}

export interface Uses {
  /** Uses that have to stay where they are, such as the receiver of `connect`. */
  pinned: Node[];
  /** Uses that may stay, and move only with a statement that moves anyway, such as the receiver of `close`. */
  mayStay?: (use: Name) => boolean;
  /** The name to export the factory by. Without it, a server that is exported is refused. */
  exportedAs?: string;
  firstBuild?: FirstBuild;
}

/** The `export` in front of a declaration. */
export const exportOf = (declaration: Node | undefined): Node | undefined =>
  [declaration && parentOf(declaration)].find(parent => parent?.type === 'ExportNamedDeclaration');

/** Whether the statement shares its lines with nothing but comments, so that it can move as whole lines. */
export function hasOwnLines(statement: Node): boolean {
  const file = fileOf(statement);
  const rest = file.text.slice(endOf(statement), file.lineEnd(endOf(statement)));
  return file.startsLine(statement) && /^\s*(\/\/.*|\/\*.*\*\/\s*)?$/.test(rest);
}

/** `server` is a variable that is set once, where it is declared, at the top of a module or in any block. */
export function planLift(analysis: Analysis, server: Binding, uses: Uses): Lift | Refusal {
  const { pinned, mayStay, exportedAs, firstBuild } = uses;
  const creation = initializerOf(server.identifier);
  const declaration = parentOf(server.declaration);
  const block = declaration && parentOf(exportOf(declaration) ?? declaration);
  if (isExported(server) && !exportedAs) return refuse(server.identifier, `exports ${server.name}`);
  if (!creation || !isBlock(block)) return refuse(server.identifier, `does not set ${server.name} once and for all`);

  const stray = server.references.find(use => !contains(block, use));
  if (stray) return refuse(stray, `uses ${server.name} outside the block that declares it`);

  const staying = new Set(pinned);
  const anchored = new Set(pinned.map(use => childHolding(block, use)));
  const candidates = block.body.filter(statement => !anchored.has(statement));
  const moving = server.references.filter(use => !staying.has(use) && !mayStay?.(use));
  const gathered = gather(candidates, server, [server.identifier, ...moving]);
  if (isRefusal(gathered)) return gathered;

  const { statements, inside } = gathered;
  const crowded = statements.find(statement => !hasOwnLines(statement));
  if (crowded) return refuse(crowded, 'shares a line with other code');
  const singleton = firstBuild === 'stdio' ? singletonBehind(analysis, unwrapAwait(creation)) : undefined;
  const setUp = planSetUp(analysis, statements, { inside, firstBuild, isAllowed: node => node === singleton?.filling });
  if (isRefusal(setUp)) return setUp;
  if (!givesNewServer(analysis, setUp.region, singleton?.filling.right ?? creation))
    return refuse(creation, 'may give the same server twice');
  const users = unique(pinned.flatMap(use => enclosingFunction(use)?.body ?? [])).filter(
    body => !contains(body, block),
  );
  const read = readOfChangeIn(analysis, users, statements, setUp.region);
  if (read) return refuse(read, CHANGED_LATER);

  const moved = new Set<Node | undefined>(statements);
  const reliesOnCheck = (statement: Node): boolean =>
    descendantsOf(statement).some(node =>
      checksBefore(node, statement).some(check => !moved.has(childHolding(block, check))),
    );
  return {
    ...setUp,
    server,
    creation,
    exportedAs,
    singleton,
    isArrow: block.type !== 'Program' || statements.some(reliesOnCheck),
    outside: server.references.filter(use => !moved.has(childHolding(block, use))),
  };
}
