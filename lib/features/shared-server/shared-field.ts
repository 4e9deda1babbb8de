// A server that is kept in a field. Its set-up moves to a method, and the methods that it calls are given the server.
import type * as t from '@babel/types';
import { closure } from '../../collections';
import { constructorOf } from '../../flow/calls';
import { isInTest, type Analysis } from '../../mcp/analysis';
import { givesNewServer } from '../../mcp/repeatable';
import {
  annotationOf,
  assignmentTo,
  callOf,
  closest,
  contains,
  isClass,
  isMember,
  keyOf,
  parentOf,
  type Call,
  type Member,
  type Node,
} from '../../source/ast';
import { fileOf, textOf } from '../../source/source-file';
import {
  ClassMembers,
  fieldReturnedBy,
  valueOf,
  extendedClasses,
  setUpIn,
  CHANGED_LATER,
  readOfChangeIn,
  hasOwnLines,
  declaredBy,
  meansTheSameAt,
  isRefusal,
  refuse,
  planSetUp,
  freeKey,
  FACTORY_NAMES,
  type Refusal,
  initializerMethodOf,
} from '../factory';
import type { FieldSource } from './field-sources';
import { useBeforeSetUp } from './use-before-set-up';
import { droppedCloses, sortMentions, stateOnServer, type Route, type SharedUse } from './shared-uses';

export interface FieldPlan {
  owner: t.Class;
  key: string;
  /** The name of the method that builds a server. */
  factory: string;
  /** The arguments that now pass that method on. */
  sources: FieldSource[];
  property?: Node;
  creation: Node;
  /** The server's type, in TypeScript. */
  type?: string;
  /** The set-up. It begins with the assignment to the field, unless the property has an initializer. */
  statements: Node[];
  /** The mentions of the field that mean the server being set up. */
  mentions: Node[];
  /** The methods that take that server as their first argument, and their calls. */
  methods: t.ClassMethod[];
  calls: Call[];
  routes: Route[];
  dropped: Node[];
  keepsInstance: boolean;
  /** The set-up ends in a method, and not in the constructor. */
  isLate: boolean;
  needsFirstBuild: boolean;
}

const isOnThis = (use: Node): boolean => isMember(use) && use.object.type === 'ThisExpression';

/** `sources` hand the server to other code, where `elsewhere` are its routes. */
export function planField(
  analysis: Analysis,
  field: Member,
  sources: FieldSource[],
  elsewhere: SharedUse[],
): FieldPlan | Refusal {
  const [owner, key] = [closest(field, isClass), keyOf(field)];
  if (!owner || key === undefined || !isOnThis(field)) return refuse(field, 'takes the server from another object');
  const members = new ClassMembers(analysis, owner);
  const [constructor, property, uses] = [constructorOf(owner), members.named(key), members.usesOf(key)];
  const isOpen =
    !members.isClosed(key) || extendedClasses(analysis).has(owner) || !analysis.project.canEdit(fileOf(owner).path);
  const foreign = isOpen ? field : uses.find(use => !isOnThis(use) || !contains(owner, use));
  if (foreign) return refuse(foreign, 'shares the server with other code');

  const assignments = uses.flatMap(use => assignmentTo(use) ?? []);
  const initializer = valueOf(property);
  const [creation, ...others] = [...(initializer ? [initializer] : []), ...assignments.map(({ right }) => right)];
  if (!creation || others.length > 0) return refuse(property ?? field, 'does not build the server once and for all');
  const declared =
    (property && annotationOf(property)) ?? (creation.type === 'NewExpression' ? creation.callee : undefined);
  if (fileOf(owner).isTypeScript && (!declared || declared.type === 'TSUnionType'))
    return refuse(creation, 'has no plain type');

  const sorted = sortMentions(analysis, uses);
  if (isRefusal(sorted)) return sorted;
  const getters = sorted.rest.filter(use => isInUnusedGetter(analysis, members, use, sources));
  const rest = sorted.rest.filter(use => !getters.includes(use) && !sources.some(source => source.field === use));
  const open = sorted.rest.find(use => fieldReturnedBy(members.around(use)) === use && !getters.includes(use));
  if (open) return refuse(open, 'gives the one server to other code');
  const early = setUpIn(analysis, members, rest, constructor?.body.body ?? []);
  const finisher = initializerMethodOf(analysis, members);
  // Its statements stay whole, so that they are in the same order as the rest of it.
  const late = setUpIn(analysis, members, rest, finisher?.body.body ?? [], () => true);
  const statements = [...early, ...late];
  if (!initializer && parentOf(assignments[0]!) !== statements[0])
    return refuse(creation, 'may run later or not at all');
  const pieces = [...(initializer ? [initializer] : []), ...statements];
  const rooted =
    statements.find(statement => !hasOwnLines(statement) || declaredBy(statement).length > 0) ??
    pieces.find(piece => !meansTheSameAt(piece, owner.body));
  if (rooted) return refuse(rooted, 'cannot move to another method');

  const firstBuild = constructor || late.length > 0 ? 'http' : undefined;
  const setUp = planSetUp(analysis, pieces, { isAllowed: node => node === assignments[0], firstBuild });
  if (isRefusal(setUp)) return setUp;
  if (!givesNewServer(analysis, setUp.region, creation)) return refuse(creation, 'may give the same server twice');
  const bodies = owner.body.body.flatMap(member =>
    member !== constructor && member.type === 'ClassMethod' ? [member.body] : [],
  );
  const laterBodies = bodies.filter(body => body !== finisher?.body);
  const read =
    readOfChangeIn(analysis, bodies, pieces.slice(0, pieces.length - late.length), setUp.region) ??
    (late.length > 0 ? readOfChangeIn(analysis, laterBodies, late, setUp.region) : undefined);
  if (read) return refuse(read, CHANGED_LATER);

  const isSetUp = (use: Node): boolean => members.isOnlyReachedFrom(new Set(pieces), use);
  const stray = rest.find(use => !isSetUp(use));
  if (stray) return refuse(stray, 'needs the one server');
  const tooEarly =
    finisher &&
    late.length > 0 &&
    useBeforeSetUp(
      members,
      finisher,
      statements,
      uses.filter(use => !isSetUp(use)),
    );
  if (tooEarly) return refuse(tooEarly, 'may need the server before its set-up is done');
  const mentions = [...rest, ...sorted.closes.filter(isSetUp)];
  const threaded = threadThrough(members, pieces, mentions);
  if (isRefusal(threaded)) return threaded;

  const { routes, forStdio } = sorted;
  const keepsInstance = forStdio.length + getters.length > 0;
  const served = [...routes, ...elsewhere];
  const dropped = keepsInstance
    ? []
    : droppedCloses(
        analysis,
        sorted.closes.filter(use => !isSetUp(use)),
        served,
      );
  if (isRefusal(dropped)) return dropped;
  const type = fileOf(owner).isTypeScript && declared ? textOf(declared) : undefined;
  const plan = { owner, key, property, creation, type, statements, mentions, routes, dropped, keepsInstance };
  const timing = { isLate: late.length > 0, needsFirstBuild: setUp.needsFirstBuild };
  const factory = freeKey({ file: fileOf(owner) }, ...FACTORY_NAMES);
  return stateOnServer(analysis, served, setUp.region) ?? { ...plan, ...threaded, ...timing, factory, sources };
}

/** The use is in a getter that only tests will still call, so that nothing is added to the server through it. */
function isInUnusedGetter(analysis: Analysis, members: ClassMembers, use: Node, sources: FieldSource[]): boolean {
  const method = members.around(use);
  const key = method && keyOf(method);
  if (fieldReturnedBy(method) !== use || key === undefined || !members.isClosed(key)) return false;
  const isRewritten = (call: Node): boolean => sources.some(({ getter }) => getter && getter.call === callOf(call));
  return members.usesOf(key).every(call => isInTest(analysis, call) || isRewritten(call));
}

function threadThrough(
  members: ClassMembers,
  pieces: Node[],
  mentions: Node[],
): Pick<FieldPlan, 'methods' | 'calls'> | Refusal {
  const around = (uses: Node[]): Node[] =>
    uses.filter(use => !pieces.some(piece => contains(piece, use))).flatMap(use => members.around(use) ?? []);
  const usesOf = (method: Node): Node[] => members.usesOf(keyOf(method) ?? '');
  const methods = [...closure(around(mentions), method => around(usesOf(method)))];
  const odd =
    methods.find(method => method.type !== 'ClassMethod' || method.kind !== 'method') ??
    methods.flatMap(usesOf).find(use => !callOf(use));
  if (odd) return refuse(odd, 'cannot be given the server as an argument');
  return { methods: methods as t.ClassMethod[], calls: methods.flatMap(usesOf).map(use => callOf(use)!) };
}
