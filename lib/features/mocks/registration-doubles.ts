// Doubles of `tool`, `prompt` and `resource`, and what each argument that a test looks at has become.
import { unique } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import {
  annotationOf,
  assignmentTo,
  callOf,
  isCall,
  isFunction,
  keyOf,
  literalText,
  methodName,
  propertyNamed,
  unwrap,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { textOf, type SourceFile } from '../../source/source-file';
import {
  REGISTER_METHODS,
  assignedMethodUses,
  hasRegisterTwin,
  hasTwinSpy,
  isRetired,
  isSpecFile,
  registrationsAround,
  retiredMembersIn,
  spiesIn,
} from './doubles';
import { inspectsDouble, isExpectedUnused } from './inspections';
import { RecordedCalls, type ArgumentUse } from './recorded-calls';

export type Meaning = (typeof CONFIG_KEYS)[number] | 'name' | 'address' | 'metadata' | 'handler';

export interface RegistrationDouble {
  method: string;
  /** The members and `spyOn` calls that make the double. */
  definitions: Node[];
  /** The other places that name the method. */
  mentions: Node[];
  /** With the meaning of each position that they look at. */
  uses: { use: ArgumentUse; meanings: Meaning[] }[];
  /** What keeps the double from being rewritten. */
  obstacles: Node[];
}

const CONFIG_KEYS = ['description', 'inputSchema', 'argsSchema', 'annotations'] as const;

/** The v1 argument lists of the package's registrations, which their config objects still show. */
function layoutsOf(analysis: Analysis, file: SourceFile, method: string): Meaning[][] {
  const layouts = registrationsAround(analysis, file, method).flatMap(({ node }) => {
    const given = isCall(node) ? node.arguments[method === 'resource' ? 2 : 1] : undefined;
    const config = given && definitionOf(given);
    if (config?.type !== 'ObjectExpression') return [];
    if (method === 'resource') return `name,address,${config.properties.length > 0 ? 'metadata,' : ''}handler`;
    return ['name', ...CONFIG_KEYS.filter(key => propertyNamed(config, key)), 'handler'].join();
  });
  return unique(layouts).map(layout => layout.split(',') as Meaning[]);
}

/** Whether some registration still passes a bare shape, which has no `.shape` to read it back from. */
function hasBareShape(analysis: Analysis, file: SourceFile, method: string): boolean {
  const { flow } = analysis;
  return registrationsAround(analysis, file, method).some(({ node }) => {
    const config = isCall(node) ? flow.knownValuesOf(node.arguments[1]) : [];
    const schemas = ['inputSchema', 'argsSchema'].flatMap(key => flow.propertyOf(config, key));
    return schemas.some(value => value.kind === 'object' && value.node.type === 'ObjectExpression');
  });
}

function isCalled(node: Node | null | undefined): boolean {
  const user = node && userOf(node);
  const target = user?.type === 'VariableDeclarator' ? user.id : node;
  return !!node && (callOf(node) !== undefined || (bindingOf(target ?? undefined)?.references.some(callOf) ?? false));
}

/** Where the registrations differ, a value that the test calls or names so is the handler. */
function meaningAt(layouts: Meaning[][], position: number, node?: Node | null): Meaning | undefined {
  if (position === 0) return 'name';
  const [meaning, ...others] = unique(layouts.flatMap(layout => layout[position] ?? []));
  if (others.length === 0) return meaning;
  const isHandler = isCalled(node) || /^(\w*handler|callback|cb)$/i.test(bindingOf(node ?? undefined)?.name ?? '');
  return isHandler ? 'handler' : undefined;
}

export const isInConfig = (meaning: Meaning): boolean => CONFIG_KEYS.some(key => key === meaning);
export const isIgnored = (item: Node | null): boolean => !item || bindingOf(item)?.references.length === 0;
export const matchesAnything = (item: Node): boolean => /^expect\.(anything\(\)|any\(Object\))$/.test(textOf(item));

function meaningsOf(use: ArgumentUse, layouts: Meaning[][]): (Meaning | undefined)[] {
  if (use.kind === 'unknown') return [undefined];
  if (use.kind === 'index') return [meaningAt(layouts, use.position, use.node)];
  const sameLength = layouts.filter(layout => layout.length === use.items.length);
  return use.items.map((item, position) => {
    const meaning = meaningAt(use.kind === 'expectation' ? sameLength : layouts, position, item);
    if (meaning && !isInConfig(meaning)) return meaning;
    // It makes no difference what a skipped position was.
    if (use.kind === 'list') return isIgnored(item) ? 'description' : annotationOf(item!) ? undefined : meaning;
    return meaning?.endsWith('Schema') && !matchesAnything(item!) ? undefined : meaning;
  });
}

export function followDefinition(calls: RecordedCalls, definition: Node): void {
  const value = 'value' in definition && definition.value ? unwrap(definition.value as Node) : definition;
  const made = definitionOf(value);
  if (isFunction(made)) return calls.followImplementation(made);
  if (methodName(made) === 'spyOn') return calls.follow(made);
  if (made !== value || bindingOf(value)) {
    calls.skip(value);
    calls.into(value, 'mock');
  }
  const sources = [
    made,
    ...(bindingOf(value)?.writes ?? []).map(write => ('right' in write ? unwrap(write.right) : write)),
  ];
  for (let call of sources.filter(source => !bindingOf(source))) {
    for (; isCall(call) && 'object' in call.callee; call = unwrap(call.callee.object)) {
      if (/^(fn|mockImplementation)$/.test(methodName(call) ?? '')) calls.followImplementation(call.arguments[0]);
    }
    if (!/^(vi|vitest|jest)$/.test(textOf(call))) calls.giveUp(definition);
  }
}

function doubleOf(analysis: Analysis, file: SourceFile, method: string, members: Node[]): RegistrationDouble {
  const { flow } = analysis;
  const isServer = (node?: Node): boolean => flow.is(node, 'mcpServer') || flow.sdkName(node) === 'McpServer.prototype';
  const spies = spiesIn(file).filter(
    ({ arguments: [target, name] }) => isServer(target) && literalText(name) === method,
  );
  const isSpare = (read: Node): boolean =>
    members.length > 0 && members.every(hasRegisterTwin) && isExpectedUnused(read);
  const ofAssigned = assignedMethodUses(analysis, file, method);
  const assigned = ofAssigned.filter(assignmentTo);
  const reads = file.members
    .filter(read => keyOf(read) === method && !callOf(read) && !isSpare(read) && !assigned.includes(read))
    .filter(read => isServer(read.object) || ofAssigned.includes(read) || inspectsDouble(flow, read, members));
  const typed = file
    .find('TSPropertySignature')
    .filter(member => keyOf(member) === method && /Mock|\.fn\b/.test(textOf(member)));
  // A double that has the v2 method too is fine, unless the test looks at the v1 one.
  const own = members.filter(member => !hasRegisterTwin(member) || reads.length > 0);
  const definitions = [...own, ...spies, ...assigned];

  const calls = new RecordedCalls(flow);
  for (const definition of definitions) followDefinition(calls, assignmentTo(definition)?.right ?? definition);
  for (const read of reads) {
    if (assignmentTo(read)) calls.giveUp(read);
    else calls.follow(read);
  }
  const layouts = layoutsOf(analysis, file, method);
  const uses = calls.uses.map(use => ({ use, meanings: meaningsOf(use, layouts) }));
  const readsShape = ({ use, meanings }: (typeof uses)[number]): boolean =>
    use.kind !== 'expectation' && meanings.some(meaning => meaning?.endsWith('Schema'));
  const isShared = !isSpecFile(file);
  const shapeReads = uses.filter(readsShape).map(({ use }) => use.node);
  const obstacles = [
    ...(shapeReads.length > 0 && hasBareShape(analysis, file, method) ? shapeReads : []),
    ...own.filter(member => isShared || hasRegisterTwin(member)),
    ...spies.filter(hasTwinSpy),
    ...(isShared ? assigned : []),
    ...(definitions.length === 0 ? reads.slice(0, 1) : []),
    ...uses.filter(({ meanings }) => meanings.includes(undefined)).map(({ use }) => use.node),
  ];
  return { method, definitions, mentions: [...reads, ...typed], uses: uses as RegistrationDouble['uses'], obstacles };
}

export function registrationDoublesIn(analysis: Analysis, file: SourceFile): RegistrationDouble[] {
  const members = retiredMembersIn(analysis, file);
  return [...REGISTER_METHODS.keys()]
    .filter(method => isRetired(analysis, file, method))
    .map(method =>
      doubleOf(
        analysis,
        file,
        method,
        members.filter(member => keyOf(member) === method),
      ),
    )
    .filter(({ definitions, obstacles }) => definitions.length > 0 || obstacles.length > 0);
}
