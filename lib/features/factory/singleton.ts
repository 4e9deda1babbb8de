// A function that remembers its server for later calls has no need to, if it is only called once.
import type * as t from '@babel/types';
import type { Analysis } from '../../mcp/analysis';
import {
  closest,
  contains,
  enclosingFunction,
  endOf,
  evaluatedIn,
  isBlock,
  isCall,
  isClass,
  isMember,
  keyOf,
  parentOf,
  rootOf,
  startOf,
  type Node,
} from '../../source/ast';
import { bindingOf, isExported } from '../../source/bindings';
import type { Editor } from '../../source/editor';
import { fileOf, textOf } from '../../source/source-file';
import { isEmptyValue } from './closes';
import { fillingIn } from './first-use';
import { textAt } from './moved-code';
import { isPublic } from './public-api';

/** `if (!instance) instance = new McpServer(info); return instance;` */
export interface Singleton {
  guard: Node;
  filling: t.AssignmentExpression;
  returning: Node;
  /** Of the variable or static field. */
  declaration: Node;
}

/** The declaration of a slot that starts empty, and that only `fn` uses. */
function declarationOf(slot: Node, fn: t.Function): Node | undefined {
  if (!isMember(slot)) {
    const variable = bindingOf(slot);
    const declaration = variable && parentOf(variable.declaration);
    if (!variable || declaration?.type !== 'VariableDeclaration' || isExported(variable)) return undefined;
    const isOwn = [...variable.references, ...variable.writes].every(use => contains(fn, use));
    return isOwn && declaration.declarations.length === 1 && isEmptyValue(declaration.declarations[0]?.init)
      ? declaration
      : undefined;
  }
  const [owner, key] = [closest(fn, isClass), keyOf(slot)];
  const isOnClass = slot.object.type === 'ThisExpression' || bindingOf(slot.object)?.identifier === owner?.id;
  const property = owner?.body.body.find(member => keyOf(member) === key);
  const isPrivate =
    property?.type === 'ClassPrivateProperty' ||
    (property?.type === 'ClassProperty' && property.accessibility === 'private');
  const isOwn = fileOf(fn).members.every(member => keyOf(member) !== key || contains(fn, member));
  return isOnClass && isPrivate && property.static && isOwn && isEmptyValue(property.value) ? property : undefined;
}

/** The singleton that `call` gets its server from, if no other code can ask for it. */
export function singletonBehind(analysis: Analysis, call: Node): Singleton | undefined {
  const { flow, project } = analysis;
  const [fn, ...others] = isCall(call) ? flow.calleesOf(call) : [];
  if (!isCall(call) || !fn || others.length > 0 || !isBlock(fn.body) || !project.canEdit(fileOf(fn).path))
    return undefined;
  const [guard, returning, ...more] = fn.body.body;
  if (guard?.type !== 'IfStatement' || returning?.type !== 'ReturnStatement' || more.length > 0) return undefined;
  const filling = fillingIn(guard);
  if (!filling || !returning.argument || textOf(returning.argument) !== textOf(filling.left)) return undefined;
  const statements = evaluatedIn(guard.consequent).filter(({ type }) => /(?<!Block)Statement$|Declaration$/.test(type));

  const name = bindingOf((fn.type === 'FunctionDeclaration' ? fn.id : closest(fn, isClass)?.id) ?? undefined);
  const caller = enclosingFunction(call);
  const isCalledOnce =
    name &&
    project.isWhole &&
    !isPublic(analysis, name) &&
    bindingOf(rootOf(call.callee))?.references.filter(use => !contains(fn, use)).length === 1 &&
    flow.callersOf(fn).length === 1 &&
    (!caller || flow.callersOf(caller).length === 1);
  const declaration = declarationOf(filling.left, fn);
  if (!isCalledOnce || !declaration || statements.length > 1) return undefined;
  const file = fileOf(fn);
  const hasComments =
    file.commentsIn(fn.body).length > file.commentsIn(filling.right).length ||
    file.commentsAbove(declaration).length > 0;
  return hasComments ? undefined : { guard, filling, returning, declaration };
}

/** The function gives a new server on each call from now on. */
export function forgetInstance(edit: Editor, { guard, filling, returning, declaration }: Singleton): void {
  const creation = textAt(filling.right, edit.file.indentOf(guard));
  edit.overwrite(startOf(guard), endOf(returning), `return ${creation}${edit.style.semicolon}`);
  edit.removeStatement(declaration);
}
