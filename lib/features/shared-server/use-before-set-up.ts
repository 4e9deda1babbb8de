import type * as t from '@babel/types';
import { closure } from '../../collections';
import { constructorOf } from '../../flow/calls';
import { descendantsOf, keyOf, memberOn, startOf, type Node } from '../../source/ast';
import type { ClassMembers } from '../factory';

/** The first of the uses that may run before the set-up, whose last statement stands in the initializer. */
export function useBeforeSetUp(
  members: ClassMembers,
  initializer: t.ClassMethod,
  statements: Node[],
  uses: Node[],
): Node | undefined {
  const properties = members.owner.body.body.filter(({ type }) => type.endsWith('Property'));
  const before = initializer.body.body.filter(statement => startOf(statement) < startOf(statements.at(-1)!));
  const early = [...properties, ...(constructorOf(members.owner)?.body.body ?? []), ...before];
  const selvesIn = (code: Node): Node[] => descendantsOf(code).filter(({ type }) => type === 'ThisExpression');
  const reached = closure<Node>(
    early.filter(code => !statements.includes(code)),
    code => selvesIn(code).flatMap(self => members.named(keyOf(memberOn(self) ?? self) ?? '') ?? []),
  );
  return [...reached].flatMap(selvesIn).find(self => !memberOn(self) || uses.includes(memberOn(self)!));
}
