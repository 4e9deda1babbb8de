// The mocks and doubles that a person has to bring in line with the migrated code.
import { groupBy, unique } from '../../collections';
import { fact, packageOf, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { entryOf, isV2Export } from '../../sdk/homes';
import { METHOD_OF_SCHEMA } from '../../sdk/methods';
import { V1_PACKAGE, v2Specifier } from '../../sdk/specifier';
import { callOf, isCall, keyOf, memberOn, parentOf, propertyNamed, type Node } from '../../source/ast';
import { textOf, type SourceFile } from '../../source/source-file';
import { REGISTER_METHODS, handlerKeysIn, hasRegisterTwin, hasTwinSpy, standInsIn } from './doubles';
import { factoryOf } from './factories';
import { mayRun } from './may-run';
import { moduleMocksIn, type ModuleMock } from './module-mocks';
import { registrationDoublesIn } from './registration-doubles';
import { TEST_DOUBLE } from './rules';

/** For a mocked module: its transport, and what the code may now serve with in place of connecting one. */
const TRANSPORTS = new Map([
  ['server/stdio', { transport: 'StdioServerTransport', entryPoints: ['serveStdio', 'serveInstance'] }],
  ['node', { transport: 'NodeStreamableHTTPServerTransport', entryPoints: ['toNodeHandler', 'DualEraTransport'] }],
]);

const todo = (node: Node, obstacle: string): Observation => observe(TEST_DOUBLE, node, obstacle);

const retiredMethod = (node: Node, method = ''): Observation =>
  todo(node, `The code now calls ${REGISTER_METHODS.get(method)}(name, config, handler) instead of ${method}().`);

const mergedMethod = (node: Node, method: string): Observation =>
  todo(
    node,
    `What went through ${method}() now reaches the double of ${REGISTER_METHODS.get(method)}(), beside its own calls.`,
  );

const entryPointsByPackage = fact(analysis => {
  const wanted = new Set([...TRANSPORTS.values()].flatMap(({ entryPoints }) => entryPoints));
  const calls = runtimeFiles(analysis)
    .flatMap(file => [...file.calls, ...file.find('NewExpression')])
    .map(({ callee }) => ({ callee, name: analysis.flow.sdkName(callee) ?? '' }))
    .filter(({ name }) => wanted.has(name));
  return groupBy(calls, ({ callee }) => packageOf(analysis, callee));
});

interface UnusedTransport {
  transport: string;
  entryPoint: string;
  doubles: Node[];
}

function unusedTransports(analysis: Analysis, file: SourceFile, mocks: ModuleMock[]): Observation[] {
  const replacing = mocks.filter(({ sdk, replaces }) => replaces && !sdk.isV1);
  if (replacing.length === 0) return [];
  const isExpected = (node: Node): boolean => {
    const call = parentOf(node);
    return isCall(call) && textOf(call.callee) === 'expect';
  };
  const expectations = file.membersNamed('connect').filter(isExpected);
  const unused = replacing.flatMap(mock => unusedTransport(analysis, file, mock, expectations));
  if (unused.length === 0) return [];
  const obstacleOf = (all: UnusedTransport[]): string => {
    const entryPoints = unique(all.map(({ entryPoint }) => entryPoint));
    const transport = entryPoints.length > 1 ? 'transport' : all[0]?.transport;
    return `The code now serves through ${entryPoints.join(' or ')}, and does not connect a ${transport} itself.`;
  };
  return [
    ...unused.flatMap(each => each.doubles.map(node => todo(node, obstacleOf([each])))),
    // An expectation does not say which transport it is about.
    ...expectations.map(node => todo(node, obstacleOf(unused))),
  ];
}

function unusedTransport(
  analysis: Analysis,
  file: SourceFile,
  mock: ModuleMock,
  expectations: Node[],
): UnusedTransport[] {
  const { transport, entryPoints = [] } = TRANSPORTS.get(mock.entry) ?? {};
  if (!transport) return [];
  const used = entryPointsByPackage(analysis).get(analysis.project.packages.ownerOf(file.path));
  const serving = used?.filter(({ name }) => entryPoints.includes(name)) ?? [];
  const entryPoint = serving[0]?.name;
  const exports = factoryOf(mock)?.exports;
  if (!entryPoint || propertyNamed(exports, entryPoint)) return [];
  if (
    expectations.length === 0 &&
    !mayRun(
      analysis,
      file,
      serving.map(({ callee }) => callee),
    )
  )
    return [];
  // An automock covers the entry point too, so only what the test expects is out of date.
  const doubles = exports || expectations.length === 0 ? [propertyNamed(exports, transport) ?? mock.call] : [];
  return [{ transport, entryPoint, doubles }];
}

function strayKeys(mock: ModuleMock): Observation[] {
  return (factoryOf(mock)?.exports?.properties ?? []).flatMap(property => {
    const key = keyOf(property);
    if (key === undefined || !isV2Export(key)) return [];
    const home = entryOf(key, mock.entry === 'client' ? 'client' : 'server');
    if (home === mock.entry || !/^(client|server|node)$/.test(mock.entry)) return [];
    const method = METHOD_OF_SCHEMA.get(key);
    if (method) return [todo(property, `Handlers are now set by the name '${method}', so this stands in for nothing.`)];
    return [todo(property, `${key} now comes from ${v2Specifier(home)}, so this stands in for nothing.`)];
  });
}

function ofModuleMock(mock: ModuleMock): Observation[] {
  if (mock.sdk.isV1) {
    return [todo(mock.call, `The code now imports ${mock.specifier}, and this mock could not be moved there.`)];
  }
  return mock.replaces ? strayKeys(mock) : [];
}

function ofServerDoubles(analysis: Analysis, file: SourceFile): Observation[] {
  const retired = registrationDoublesIn(analysis, file).flatMap(({ method, definitions, obstacles }) => {
    const isMerged = definitions.some(node => hasRegisterTwin(node) || hasTwinSpy(node));
    return [...definitions, ...obstacles].map(node => (isMerged ? mergedMethod : retiredMethod)(node, method));
  });
  const schemaReads = handlerKeysIn(file)
    .flatMap(key => memberOn(key) ?? [])
    .filter(read => !callOf(read));
  return [
    ...retired,
    ...schemaReads.map(read => todo(read, 'This argument is now the name of a method, and not a schema.')),
  ];
}

export function mockLeftovers(analysis: Analysis): Observation[] {
  return analysis.files.flatMap(file => {
    const [first] = file.program.body;
    if (first && file.path.includes(`/__mocks__/${V1_PACKAGE}`)) {
      return [todo(first, 'This file stands in for a v1 module, which the code no longer imports.')];
    }
    const mocks = moduleMocksIn(analysis, file);
    if (mocks.length === 0 && !analysis.project.isTest(file.path))
      return standInsIn(analysis, file).map(member => retiredMethod(member, keyOf(member)));
    return [
      ...unusedTransports(analysis, file, mocks),
      ...mocks.flatMap(ofModuleMock),
      ...ofServerDoubles(analysis, file),
    ];
  });
}
