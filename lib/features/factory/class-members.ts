import type * as t from '@babel/types';
import { groupBy } from '../../collections';
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import { childHolding, evaluatedIn, isMember, keyOf, parentOf, unwrap, type Member, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { isPublic } from './public-api';

export const accessesByKey = fact(({ files }) => {
  const accesses = files.flatMap((file): Node[] => [
    ...file.members,
    ...file.find('ObjectPattern').flatMap(({ properties }) => properties),
  ]);
  return groupBy(accesses, keyOf);
});

export const extendedClasses = fact(({ files, flow }) => {
  const bases = files.flatMap(file => file.find('ClassDeclaration', 'ClassExpression')).map(node => node.superClass);
  return new Set(bases.flatMap(base => flow.knownValuesOf(base)).map(value => value.kind === 'class' && value.node));
});

/** Who uses the members of one class. */
export class ClassMembers {
  private readonly isPublic: boolean;

  constructor(
    private readonly analysis: Analysis,
    readonly owner: t.Class,
  ) {
    const name = bindingOf(owner.id ?? undefined);
    this.isPublic = owner.type === 'ClassExpression' || !name || isPublic(analysis, name);
  }

  named(key: string): Node | undefined {
    return this.owner.body.body.find(member => keyOf(member) === key);
  }

  /** The method or property that `node` is written in. */
  around(node: Node): Node | undefined {
    return childHolding(this.owner.body, node);
  }

  /** Each place, tests included, that reads or sets this key on an instance. */
  usesOf(key: string): Node[] {
    return (accessesByKey(this.analysis).get(key) ?? []).filter(access =>
      this.analysis.flow
        .knownValuesOf(isMember(access) ? access.object : parentOf(access))
        .some(value => value.kind === 'instance' && value.node === this.owner),
    );
  }

  /** Whether `usesOf` sees every use. */
  isClosed(key: string): boolean {
    const member = this.named(key);
    const isPrivate =
      key.startsWith('#') || (member && 'accessibility' in member && member.accessibility === 'private');
    return isPrivate || !this.isPublic;
  }

  /** Whether the class says that code of other modules may rely on the member, even if none does today. */
  isOffered(key: string, access: 'public' | 'protected'): boolean {
    const member = this.named(key);
    const declared = (member && 'accessibility' in member && member.accessibility) || 'public';
    return declared === access && !key.startsWith('#') && !!parentOf(this.owner)?.type.startsWith('Export');
  }

  /** Whether each use of a key stands in one of the pieces, or in a method that only they lead to. */
  isOnlyReachedFrom(pieces: Pick<ReadonlySet<Node>, 'has'>, use: Node, seen = new Set<string>()): boolean {
    for (let node: Node | undefined = use; node; node = parentOf(node)) if (pieces.has(node)) return true;
    const member = this.around(use);
    const key = member && keyOf(member);
    if (key === undefined || key === 'constructor' || !this.isClosed(key)) return false;
    if (seen.has(key)) return true;
    seen.add(key);
    const isCallable = member?.type.endsWith('Method') || this.analysis.flow.functionsOf(valueOf(member)).length > 0;
    const uses = this.usesOf(key);
    return isCallable && uses.length > 0 && uses.every(other => this.isOnlyReachedFrom(pieces, other, seen));
  }

  /** Whether, apart from the pieces, only tests lead to this use of a field. Nothing need call a plain getter. */
  isOnlyForTests(use: Node, pieces: Node[] = []): boolean {
    const member = this.around(use);
    const key = member && keyOf(member);
    if (fieldReturnedBy(member) === use && key !== undefined && this.usesOf(key).length === 0)
      return this.isClosed(key);
    const has = (node: Node): boolean =>
      pieces.includes(node) || (node.type === 'Program' && isInTest(this.analysis, node));
    return this.isOnlyReachedFrom({ has }, use);
  }
}

export const mayReturnEarly = (fn: t.Function): boolean =>
  evaluatedIn(fn.body).some(({ type }) => type === 'ReturnStatement');

/** The initializer of a property. */
export const valueOf = (member: Node | undefined): Node | undefined =>
  member?.type === 'ClassProperty' || member?.type === 'ClassPrivateProperty' ? (member.value ?? undefined) : undefined;

export const asField = (node: Node): Member | undefined => {
  const field = unwrap(node);
  return isMember(field) && field.object.type === 'ThisExpression' ? field : undefined;
};

/** The field, if returning it is all that the method does. */
export function fieldReturnedBy(method: Node | undefined): Member | undefined {
  if (method?.type !== 'ClassMethod' || method.kind !== 'method' || method.async || method.static) return undefined;
  const [statement, ...more] = method.body.body;
  return statement?.type === 'ReturnStatement' && statement.argument && more.length === 0
    ? asField(statement.argument)
    : undefined;
}
