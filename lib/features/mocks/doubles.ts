// Hand-made doubles of a server, which the migrated code calls in another way.
import { groupBy } from '../../collections';
import { fact, factByFile, isInTest, packageOf, type Analysis } from '../../mcp/analysis';
import type { Handler } from '../../mcp/handlers';
import { isMockCall, moduleReferencesOf } from '../../sdk/module-references';
import { parseSpecifier } from '../../sdk/specifier';
import {
  ancestorsOf,
  assignmentTo,
  calledMember,
  isCall,
  isClass,
  isFunction,
  keyOf,
  literalText,
  parametersOf,
  parentOf,
  propertyNamed,
  callOf,
  type Call,
  type Member,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf, type Name } from '../../source/bindings';
import { fileOf, textOf, type SourceFile } from '../../source/source-file';

export const REGISTER_METHODS = new Map([
  ['tool', 'registerTool'],
  ['prompt', 'registerPrompt'],
  ['resource', 'registerResource'],
]);
export const SETS_HANDLER = /\bset(Request|Notification)Handler\b/;

const registrations = fact(analysis => {
  const { handlers } = analysis;
  const atRunTime = handlers.filter(({ node, kind }) => REGISTER_METHODS.has(kind) && !isInTest(analysis, node));
  return groupBy(atRunTime, ({ node }) => packageOf(analysis, node));
});

/** The literals and classes that the code registers something on. */
const receivers = fact(({ handlers, flow }) => {
  const values = handlers.flatMap(({ node }) => flow.knownValuesOf(calledMember(node)?.object));
  return new Set(
    values.flatMap(value => (value.kind === 'object' ? value.node : value.kind === 'instance' ? value.node.body : [])),
  );
});

export const membersIn = (file: SourceFile): Node[] =>
  file
    .find('ObjectProperty', 'ObjectMethod', 'ClassProperty', 'ClassMethod')
    .filter(member => parentOf(member)?.type !== 'ObjectPattern');

export const valueOf = (member: Node): Node =>
  'value' in member && member.value ? definitionOf(member.value as Node) : member;

function hasSibling(member: Node, key: string | undefined): boolean {
  const owner = parentOf(member);
  const siblings =
    owner?.type === 'ClassBody' ? owner.body : owner?.type === 'ObjectExpression' ? owner.properties : [];
  return siblings.some(sibling => keyOf(sibling) === key);
}

export const hasRegisterTwin = (member: Node): boolean => hasSibling(member, REGISTER_METHODS.get(keyOf(member) ?? ''));

/** What any other test file sets up may be for tests elsewhere. */
export const isSpecFile = ({ path }: SourceFile): boolean => /[._-](test|spec)\.\w+$/.test(path);

export const spiesIn = (file: SourceFile): Call[] => file.methodCallsNamed('spyOn');

/** Whether the v2 method of the same object has a spy too. Two spies on one method are one spy, with the calls of both. */
export function hasTwinSpy(spy: Node): boolean {
  const [target, name] = isCall(spy) ? spy.arguments : [];
  const twin = REGISTER_METHODS.get(literalText(name) ?? '');
  if (!target || !twin) return false;
  return spiesIn(fileOf(spy)).some(
    ({ arguments: [other, otherName] }) =>
      literalText(otherName) === twin && textOf(other!) === textOf(target) && bindingOf(other) === bindingOf(target),
  );
}

/** The registrations of one kind in the package that the file belongs to. */
export function registrationsAround(analysis: Analysis, file: SourceFile, method: string | undefined): Handler[] {
  const own = registrations(analysis).get(analysis.project.packages.ownerOf(file.path)) ?? [];
  return own.filter(({ kind }) => kind === method);
}

/** Whether the code of the package has stopped calling this v1 method. */
export function isRetired(analysis: Analysis, file: SourceFile, method: string | undefined): boolean {
  const ofKind = registrationsAround(analysis, file, method);
  const isKnown = ofKind.length > 0 || (!analysis.project.isWhole && REGISTER_METHODS.has(method ?? ''));
  return isKnown && !ofKind.some(({ legacy }) => legacy);
}

/** The `tool`, `prompt` and `resource` members of doubles of a server. */
export function retiredMembersIn(analysis: Analysis, file: SourceFile): Node[] {
  const mentionsSdk = (): boolean => moduleReferencesOf(file).some(({ specifier }) => parseSpecifier(specifier));
  return membersIn(file).filter(member => {
    if (!REGISTER_METHODS.has(keyOf(member) ?? '') || !isRetired(analysis, file, keyOf(member))) return false;
    const [value, owner] = [valueOf(member), parentOf(member)!];
    if (receivers(analysis).has(owner)) return true;
    if (!isFunction(value) && !/^(vi|vitest|jest)\.fn\b/.test(textOf(value))) return false;
    const mock = ancestorsOf(member).filter(isCall).find(isMockCall);
    if (mock) return parseSpecifier(literalText(mock.arguments[0])) !== undefined;
    return mentionsSdk() && hasSibling(member, 'tool');
  });
}

/** The uses of a method that a test assigns to a literal which the code registers on: `double.tool = vi.fn()`. */
export function assignedMethodUses(analysis: Analysis, file: SourceFile, method: string): Member[] {
  const doublesAt = ({ object }: Member): Node[] =>
    analysis.flow
      .knownValuesOf(object)
      .flatMap(value => (value.kind === 'object' && value.node.type === 'ObjectExpression' ? value.node : []))
      .filter(literal => receivers(analysis).has(literal) && !propertyNamed(literal, REGISTER_METHODS.get(method)!));
  const members = file.membersNamed(method);
  const assigned = new Set(members.filter(assignmentTo).flatMap(doublesAt));
  return members.filter(member => doublesAt(member).some(literal => assigned.has(literal)));
}

/** The v1 methods of objects that runtime code puts in the place of a server, as a generator of docs may. */
export const standInsIn = factByFile(
  analysis =>
    [...receivers(analysis)]
      .flatMap((owner): Node[] =>
        owner.type === 'ObjectExpression' ? owner.properties : owner.type === 'ClassBody' ? owner.body : [],
      )
      .filter(
        member => REGISTER_METHODS.has(keyOf(member) ?? '') && !hasRegisterTwin(member) && !extendsAnother(member),
      )
      .filter(member => isRetired(analysis, fileOf(member), keyOf(member))),
  member => member,
);

/** A subclass of the server inherits the v2 methods. */
function extendsAnother(member: Node): boolean {
  const owner = parentOf(parentOf(member) ?? member);
  return isClass(owner) && Boolean(owner.superClass);
}

/** Whether the file watches or replaces `setRequestHandler` or its twin. */
export function watchesHandlers(file: SourceFile): boolean {
  return (
    file.propertiesNamed(SETS_HANDLER).some(member => parentOf(member)?.type !== 'ObjectPattern') ||
    file.membersNamed(SETS_HANDLER).some(member => !callOf(member)) ||
    spiesIn(file).some(spy => SETS_HANDLER.test(literalText(spy.arguments[1]) ?? ''))
  );
}

/** Where a double of `setRequestHandler` uses its first argument, which was a schema and is now a method name. */
export function handlerKeysIn(file: SourceFile): Name[] {
  const implementationOf = (value: Node): Node | undefined => (isCall(value) ? value.arguments[0] : value);
  return membersIn(file)
    .filter(member => SETS_HANDLER.test(keyOf(member) ?? ''))
    .map(member => implementationOf(valueOf(member)))
    .flatMap(fn => (isFunction(fn) && bindingOf(parametersOf(fn)[0])?.references) || []);
}
