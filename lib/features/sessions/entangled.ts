// Where a value may be too many things to follow, a method that none of them can have of its own is still known.
import { fact, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { takesDataArgument } from '../../mcp/built-in-methods';
import { AMBIGUOUS_METHODS, PURE_METHODS } from '../../mcp/pure';
import {
  assignmentTo,
  isCall,
  isFunction,
  keyOf,
  methodName,
  unwrap,
  userOf,
  type Invocation,
  type Node,
} from '../../source/ast';
import { isExported } from '../../source/bindings';

const CALLS_BACK = /^(catch|every|filter|finally|find\w*|flatMap|forEach|map|reduce|some|then|toSorted)$/;

/** The names of built-in methods under which the project may keep a function of its own. */
const namesTaken = fact(analysis => {
  const names = runtimeFiles(analysis).flatMap(file => [
    ...file.find('ObjectMethod', 'ClassMethod', 'ClassProperty').map(keyOf),
    ...file
      .find('ObjectProperty')
      .filter(property => userOf(property)?.type === 'ObjectExpression' && !isData(property.value))
      .map(keyOf),
    ...file.members.filter(member => PURE_METHODS.has(keyOf(member) ?? '') && assignmentTo(member)).map(keyOf),
    ...file.find('ExportSpecifier').map(({ exported }) => ('name' in exported ? exported.name : exported.value)),
    ...[...file.bindings]
      .filter(binding => PURE_METHODS.has(binding.name) && isExported(binding))
      .map(({ name }) => name),
  ]);
  return new Set(names.filter(name => PURE_METHODS.has(name ?? '')));
});

const isData = (value: Node): boolean => /Literal$|^(Object|Array)Expression$/.test(unwrap(value).type);

/** Whether the call is one of a method that only strings and lists have, with any callback written in place. */
export function isBuiltInWhateverItIsOn(analysis: Analysis, call: Invocation): boolean {
  const name = methodName(call) ?? '';
  if (!isCall(call) || !PURE_METHODS.has(name) || namesTaken(analysis).has(name)) return false;
  const [first] = call.arguments;
  const isInSight = !first || !CALLS_BACK.test(name) || isFunction(unwrap(first)) || !!analysis.flow.globalName(first);
  return (
    isInSight &&
    (!AMBIGUOUS_METHODS.has(name) || takesDataArgument(call)) &&
    userOf(call)?.type !== 'AwaitExpression' &&
    analysis.flow.unknownsOf(call.callee).every(({ cause }) => cause !== 'unresolved')
  );
}
