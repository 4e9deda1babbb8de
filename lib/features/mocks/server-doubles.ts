// What a test expects of a double of the server, where the v2 call says the same in other words.
import type { Flow } from '../../mcp/flow/flow';
import { isZod } from '../../mcp/flow/values';
import { METHOD_OF_SCHEMA } from '../../sdk/methods';
import {
  calledMember,
  comparedWith,
  endOf,
  isCall,
  isMember,
  keyOf,
  memberOn,
  methodName,
  parametersOf,
  userOf,
  wrapped,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { Editor } from '../../source/editor';
import { textOf } from '../../source/source-file';
import type { Pass } from '../../transform/transform';
import { SETS_HANDLER, watchesHandlers } from './doubles';
import { moveRegistrationDoubles } from './move-registration-doubles';
import { registrationDoublesIn } from './registration-doubles';

const TAKES_KEY = /^(get|has|toBe|toEqual|toStrictEqual|toContain|toHaveBeen\w*CalledWith|toBeCalledWith)$/;

/** Whether a schema serves only to tell one handler from another here. */
function isUsedAsKey(flow: Flow, node: Node, depth = 0): boolean {
  const user = userOf(node);
  if (comparedWith(node) || (isMember(user) && user.property === wrapped(node))) return true;
  if (!isCall(user)) return false;
  const position = user.arguments.findIndex(argument => argument === wrapped(node));
  const helpers = flow.functionsOf(user.callee);
  if (position === -1 || helpers.length === 0) return position !== -1 && TAKES_KEY.test(methodName(user) ?? '');
  const uses = helpers.flatMap(fn => bindingOf(parametersOf(fn)[position])?.references ?? []);
  return depth === 0 && uses.some(use => isUsedAsKey(flow, use, 1)) && !uses.some(memberOn);
}

/** `schema` in `schema.shape.method.value`. */
function schemaAskedForMethod(node: Node): Node | undefined {
  let object = node;
  for (const key of ['value', 'method', 'shape']) {
    if (!isMember(object) || keyOf(object) !== key) return undefined;
    object = object.object;
  }
  return object;
}

function useMethodNames(edit: Editor, flow: Flow): void {
  const { file } = edit;
  const methodOf = (node: Node): string | undefined => METHOD_OF_SCHEMA.get(flow.sdkName(node) ?? '');
  const isSchemaName = (name = ''): boolean => METHOD_OF_SCHEMA.has(name);
  const imported = file.bindings.filter(({ kind }) => kind !== 'param').flatMap(({ references }) => references);
  for (const name of [...imported, ...file.members.filter(member => isSchemaName(keyOf(member)))]) {
    const method = methodOf(name);
    if (method && isUsedAsKey(flow, name)) edit.replace(name, edit.string(method));
  }
  for (const member of file.members) {
    const schema = schemaAskedForMethod(member);
    if (!schema || flow.sdkName(schema) || flow.knownValuesOf(schema).some(value => isZod(value, 'schema'))) continue;
    edit.replaceRange(endOf(schema), endOf(member), '');
  }
  for (const call of file.methodCallsNamed(/^to(HaveBeen|Be)(Last)?CalledWith$/)) {
    const [first] = call.arguments;
    const isAboutHandlers = SETS_HANDLER.test(textOf(calledMember(call)!.object));
    if (isAboutHandlers && first && textOf(first) === 'expect.any(Object)') edit.replace(first, 'expect.any(String)');
  }
}

export const updateServerDoubles: Pass = (edit, analysis) => {
  if (!analysis.project.isTest(edit.file.path)) return;
  if (watchesHandlers(edit.file)) useMethodNames(edit, analysis.flow);
  moveRegistrationDoubles(edit, analysis);
};

updateServerDoubles.isLikelyNeeded = analysis =>
  analysis.files
    .filter(({ path }) => analysis.project.isTest(path))
    .some(file => watchesHandlers(file) || registrationDoublesIn(analysis, file).length > 0);
