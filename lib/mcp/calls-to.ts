// The calls of code that is not the project's. The flow notes them as it links, so that no rule has to search every call.
import type { Value } from '../flow/values';
import { INVOCATION_TYPES, byPosition, isCall, type Call, type Invocation } from '../source/ast';
import { fileOf } from '../source/source-file';
import { fact, isInTest, type Analysis } from './analysis';
import { isOfLibrary } from './flow/model';
import { sdkNameOf } from './flow/sdk-model';

const positions = fact(({ files }) => new Map(files.map((file, position) => [file, position])));

/** File by file, and in each as `SyntaxTree.find` has them. */
export function inOrder<Item extends Invocation>(analysis: Analysis, calls: Item[]): Item[] {
  const ranked = calls.map(call => ({
    call,
    rank: positions(analysis).get(fileOf(call))! * INVOCATION_TYPES.length + INVOCATION_TYPES.indexOf(call.type),
  }));
  return ranked.sort((a, b) => a.rank - b.rank || byPosition(a.call, b.call)).map(({ call }) => call);
}

/** Each call or `new` whose callee may be a wanted import, result of a library, or signature. */
export const callsTo = (analysis: Analysis, isWanted: (callee: Value) => boolean): Invocation[] =>
  inOrder(analysis, [...analysis.flow.callsOfOutside(isWanted)]);

/** Each call or `new` of an export of the SDK or the helper file whose v2 name matches, and that can be nothing else. */
export function invocationsOfSdk(analysis: Analysis, names: RegExp): Invocation[] {
  const isNamed = (name: string | undefined): boolean => name !== undefined && names.test(name);
  return callsTo(analysis, callee => isNamed(sdkNameOf(callee))).filter(({ callee }) =>
    isNamed(analysis.flow.sdkName(callee)),
  );
}

/** The plain calls among them, outside tests. */
export const sdkCallsNamed = (analysis: Analysis, names: RegExp): Call[] =>
  invocationsOfSdk(analysis, names).filter((call): call is Call => isCall(call) && !isInTest(analysis, call));

/** Each call or `new` that may go to a library which the flow has no model of. */
export const libraryCalls = fact(analysis => callsTo(analysis, isOfLibrary));
