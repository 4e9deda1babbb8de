// Where zod 3 schemas meet code that is not the project's: libraries, and the SDK's own schemas.
import { getOrCreate } from '../../collections';
import type { Value } from '../../flow/values';
import { fact, isInTest, packageOf, type Analysis } from '../../mcp/analysis';
import { callsTo, libraryCalls } from '../../mcp/calls-to';
import { isOfLibrary } from '../../mcp/flow/model';
import { sdkNameOf } from '../../mcp/flow/sdk-model';
import { isZod } from '../../mcp/flow/values';
import { isZodSpecifier, packageNameOf } from '../../sdk/specifier';
import { calledMember, isCall, methodName, type Node } from '../../source/ast';
import { contentsOf } from './contents';
import type { Difference } from './difference';
import { isZod3, majorOf } from './majors';
import { callsOutOfSight, isUnresolved } from './unresolved';
import { zod3Uses } from './uses';

export const CONVERTER = 'zod-to-json-schema';

export const isSdkSchema = (value: Value): boolean => /^\w+Schema(\.|$)/.test(sdkNameOf(value) ?? '');

const contents = fact(() => new Map<Value, Value[]>());

/** All that the arguments hold. A table that many calls are given is opened once. */
function givenTo(analysis: Analysis, { arguments: args }: { arguments: Node[] }): Value[] {
  const { flow } = analysis;
  return args
    .flatMap(node => flow.knownValuesOf(node.type === 'SpreadElement' ? node.argument : node))
    .flatMap(value => getOrCreate(contents(analysis), value, () => contentsOf(flow, [value]).filter(isSchemaLike)));
}

const isSchemaLike = (value: Value): boolean =>
  isZod(value, 'schema', 'shape', 'error') ||
  isSdkSchema(value) ||
  (value.kind === 'import' && isZodSpecifier(value.module));

function holdsZod3(analysis: Analysis, call: Node & { arguments: Node[] }): boolean {
  const isNamespace = (value: Value): boolean =>
    value.kind === 'import' &&
    isZodSpecifier(value.module) &&
    majorOf(analysis, value.module, packageOf(analysis, call)) === 3;
  return givenTo(analysis, call).some(value => isZod3(analysis, value) || isNamespace(value));
}

function libraryOf({ flow }: Analysis, callee: Node): string | undefined {
  const module = flow.knownValuesOf(callee).find(isOfLibrary)?.module;
  return module && (packageNameOf(module) ?? module);
}

/** The calls that hand a zod 3 schema to a library, which may not read zod 4. */
export const handedToLibraries = fact(analysis =>
  callsOutOfSight(analysis).flatMap((call): Difference[] => {
    const library = libraryOf(analysis, call.callee);
    if (library === CONVERTER) {
      const isZod4 = givenTo(analysis, call).some(value => value.kind === 'zod') && !holdsZod3(analysis, call);
      if (isZod4 || !isCall(call) || !analysis.flow.importOf(call.callee)) return [];
      const remedy = call.arguments.length === 1 ? 'to-json-schema' : 'mark';
      return [{ node: call, reason: `${CONVERTER} gives an empty schema for zod 4`, remedy }];
    }
    // A test runner is handed everything and reads none of it as zod.
    const taker = library ?? (isUnresolved(analysis.flow, call.callee) && 'a module that could not be read');
    if (!taker || isInTest(analysis, call) || !holdsZod3(analysis, call)) return [];
    return [{ node: call, reason: `A schema goes to ${taker}, which may not read zod 4`, remedy: 'mark' }];
  }),
);

/** The calls that put one of the SDK's schemas, which are zod 4 in v2, together with zod 3. */
export const mixedWithSdk = fact((analysis): Node[] => {
  const { flow } = analysis;
  const intoZod3 = zod3Uses(analysis).flatMap(({ call }) => call ?? []);
  const intoConverter = libraryCalls(analysis).filter(call => libraryOf(analysis, call.callee) === CONVERTER);
  const ontoSdk = callsTo(analysis, isSdkSchema).filter(call =>
    flow.knownOfKind(calledMember(call)?.object, 'import').some(isSdkSchema),
  );
  const mixed = [
    ...[...intoZod3, ...intoConverter].filter(call => givenTo(analysis, call).some(isSdkSchema)),
    ...ontoSdk.filter(call => holdsZod3(analysis, call)),
  ];
  return mixed.filter(call => !/parse/i.test(methodName(call) ?? ''));
});

/** The calls that give the SDK a zod 3 schema for the params or the result of a custom method. */
export const customMethodSchemas = fact((analysis): Node[] => {
  const calls = analysis.flow.sdkCalls.filter(({ name }) => /^(set\w+Handler|request|send|sendRequest)$/.test(name));
  return calls.flatMap(({ node }) => (isCall(node) && holdsZod3(analysis, node) ? [node] : []));
});
