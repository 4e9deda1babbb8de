// Plans to move the statements that build and configure a server into a function of their own.
import type * as t from '@babel/types';
import { unique } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { givesNewServer } from '../../mcp/repeatable';
import {
  assignmentTo,
  childHolding,
  contains,
  descendantsOf,
  enclosingFunction,
  isBlock,
  parentOf,
  unwrapAwait,
  type Node,
} from '../../source/ast';
import { initializerOf, isExported, type Binding, type Name } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import { clearingOf, isEmptyValue } from './closes';
import type { FirstBuild } from './first-build';
import { gather } from './gather';
import { CHANGED_LATER, readOfChangeIn } from './later-changes';
import { hasOwnLines } from './moved-code';
import { checksBefore, hasChecks } from './narrowing';
import { isRefusal, refuse, type Refusal } from './refusal';
import { planSetUp, type SetUp } from './set-up';
import { singletonBehind, type Singleton } from './singleton';

export interface Lift extends SetUp {
  server: Binding;
  /** The expression that makes the server, or an object with the server in it. */
  creation: Node;
  /** `server = creation`, for a variable that is declared empty. The caller has to take out that declaration. */
  filling?: t.AssignmentExpression;
  /** An arrow function keeps `this` and TypeScript's narrowing, but exists only from the last piece onwards. */
  isArrow: boolean;
  /** The uses of the variable that stay behind. The caller has to rewrite each. */
  outside: Name[];
  /** Where the creation gets the server from. The caller has to make it forget its instance. */
  singleton?: Singleton;
  exportedAs?: string;
  /** `app.getServer()`, if the variable only holds the server. */
  result?: Node;
}

export interface Uses {
  /** Uses that have to stay where they are, such as the receiver of `connect`. */
  pinned: Node[];
  /** Uses that may stay, and move only with a statement that moves anyway, such as the receiver of `close`. */
  mayStay?: (use: Name) => boolean;
  /** The name to export the factory by. Without it, a server that is exported is refused. */
  exportedAs?: string;
  firstBuild?: FirstBuild;
  /** What the factory returns, if that is not the variable itself. It has to do nothing but read. */
  result?: Node;
}

/** The `export` in front of a declaration. */
export const exportOf = (declaration: Node | undefined): Node | undefined =>
  [declaration && parentOf(declaration)].find(parent => parent?.type === 'ExportNamedDeclaration');

/** The one statement that gives a value to a variable which is declared empty, and alone. */
export function fillingOf(server: Binding): t.AssignmentExpression | undefined {
  const declaration = parentOf(server.declaration);
  const [declarator, ...others] = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [];
  const isEmpty = declarator?.id === server.identifier && others.length === 0 && isEmptyValue(declarator.init);
  const assignments = server.references.flatMap(use => assignmentTo(use) ?? []);
  const [filling, ...more] = assignments.filter(({ left }) => !clearingOf(left));
  const isOnly = more.length === 0 && assignments.length === server.writes.length && !isExported(server);
  return isEmpty && isOnly && filling?.operator === '=' && parentOf(filling)?.type === 'ExpressionStatement'
    ? filling
    : undefined;
}

/** `make()` in `const { server } = make()`. */
function destructuredBy({ declaration, identifier, writes }: Binding): Node | undefined {
  const isPlain = parentOf(identifier)?.type === 'ObjectProperty' && writes.length === 0;
  return (isPlain && declaration.type === 'VariableDeclarator' && declaration.init) || undefined;
}

/** `server` is a variable that is set once, at the top of a module or in any block. */
export function planLift(analysis: Analysis, server: Binding, uses: Uses): Lift | Refusal {
  const { pinned, mayStay, exportedAs, firstBuild, result } = uses;
  const filling = firstBuild === 'stdio' ? fillingOf(server) : undefined;
  const holder = firstBuild === 'stdio' ? destructuredBy(server) : undefined;
  const creation = filling?.right ?? holder ?? initializerOf(server.identifier);
  const declaration = parentOf(filling ?? server.declaration);
  const block = declaration && parentOf(exportOf(declaration) ?? declaration);
  if (isExported(server) && !exportedAs) return refuse(server.identifier, `exports ${server.name}`);
  if (!creation || !isBlock(block)) return refuse(server.identifier, `does not set ${server.name} once and for all`);

  const stray = server.references.find(use => !contains(block, use) && !(filling && mayStay?.(use)));
  if (stray) return refuse(stray, `uses ${server.name} outside the block that declares it`);

  const staying = new Set(pinned);
  const anchored = new Set(pinned.map(use => childHolding(block, use)));
  const candidates = block.body.filter(statement => !anchored.has(statement));
  const moving = server.references.filter(use => !staying.has(use) && !mayStay?.(use));
  const gathered = gather(candidates, server, [...(filling ? [] : [server.identifier]), ...moving]);
  if (isRefusal(gathered)) return gathered;

  const { statements, inside } = gathered;
  const crowded = statements.find(statement => !hasOwnLines(statement));
  if (crowded) return refuse(crowded, 'shares a line with other code');
  const singleton = firstBuild === 'stdio' && !holder ? singletonBehind(analysis, unwrapAwait(creation)) : undefined;
  const isAllowed = (node: Node): boolean => node === filling || node === singleton?.filling;
  if (filling && statements[0] !== declaration) return refuse(filling, `sets ${server.name} after it is used`);
  const setUp = planSetUp(analysis, statements, { inside, firstBuild, isAllowed });
  if (isRefusal(setUp)) return setUp;
  if (
    !givesNewServer(
      analysis,
      setUp.region,
      result ?? singleton?.filling.right ?? (holder ? parentOf(server.identifier)! : creation),
    )
  )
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
    filling,
    exportedAs,
    singleton,
    result,
    isArrow: block.type !== 'Program' || (hasChecks(fileOf(block)) && statements.some(reliesOnCheck)),
    outside: server.references.filter(use => !moved.has(childHolding(block, use))),
  };
}
