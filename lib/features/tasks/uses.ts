// The uses of v1's experimental Tasks API. Imports are left to the `imports` transform.
import { words } from '../../collections';
import type { Value } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { ruleForHomeless } from '../../sdk/homes';
import { moduleReferencesOf } from '../../sdk/module-references';
import { parseSpecifier } from '../../sdk/specifier';
import {
  isCall,
  isMember,
  keyOf,
  literalText,
  memberOn,
  methodName,
  parametersOf,
  parentOf,
  propertyNamed,
  unwrap,
  type Node,
} from '../../source/ast';
import type { SourceFile } from '../../source/source-file';
import { isContext, originsOf, objectsAmong, usesIn } from '../context';

export interface TaskUse {
  node: Node;
  /** What is used, as the subject of a sentence. */
  what: string;
}

const OPTIONS = words('taskStore taskMessageQueue defaultTaskPollInterval maxTaskQueueSize');
const CONTEXT_KEYS = words('taskId taskStore taskRequestedTtl');
const SENDS = words('request send sendRequest callTool createMessage elicitInput notification notify sendNotification');
const TASK_NAME = /task/i;
const OWN_METHODS = /^(registerToolTask|\w+Stream|getTask(Result)?|listTasks|cancelTask)$/;
const TASK_METHOD = /^(notifications\/)?tasks\//;
const EXTENSION = 'server/ext/tasks';

const named = (nodes: Node[], what: (key: string) => string): TaskUse[] =>
  nodes.map(node => ({ node, what: what(keyOf(node) ?? '') }));

/** The properties with one of these keys, in the literals that the values are. */
function propertiesAmong(flow: Flow, values: Value[], ...keys: string[]): Node[] {
  return objectsAmong(flow, values).flatMap(({ node }) => keys.flatMap(key => propertyNamed(node, key) ?? []));
}

function taskExportAmong(values: readonly Value[]): string | undefined {
  for (const value of values) {
    const sdk = value.kind === 'import' ? parseSpecifier(value.module) : undefined;
    if (value.kind !== 'import' || !sdk || sdk.module === EXTENSION) continue;
    if (ruleForHomeless(sdk.module, value.name) === 'tasks' || value.name.includes('_TASK_')) {
      return value.name || sdk.module;
    }
  }
  return undefined;
}

function exportsUsed(flow: Flow, file: SourceFile): TaskUse[] {
  const use = (nodes: Node[], values: readonly Value[]): TaskUse[] => {
    const what = taskExportAmong(values);
    return what === undefined ? [] : nodes.map(node => ({ node, what }));
  };
  return [
    ...file.bindings.flatMap(({ identifier, references }) => {
      const isImported = /^(Import\w*Specifier|ObjectProperty)$/.test(parentOf(identifier)?.type ?? '');
      if (!isImported) return [];
      const uses = references.filter(reference => parentOf(reference)?.type !== 'ExportSpecifier');
      return use(uses, flow.knownOfKind(identifier, 'import'));
    }),
    ...file.membersNamed(TASK_NAME).flatMap(node => use([node], flow.knownValuesOf(node))),
    ...file
      .find('TSQualifiedName')
      .flatMap(node => (TASK_NAME.test(node.right.name) ? use([node], flow.meaningOf(node)) : [])),
  ];
}

function experimentalMembers(flow: Flow, file: SourceFile): TaskUse[] {
  const isTasksApi = (member: Node): boolean => {
    const tasks = memberOn(member);
    const method = tasks && keyOf(tasks) === 'tasks' ? memberOn(tasks) : undefined;
    return method !== undefined && OWN_METHODS.test(keyOf(method) ?? '');
  };
  const members = file
    .membersNamed('experimental')
    .filter(member => flow.is(member.object, 'mcpServer', 'server', 'client') || isTasksApi(member));
  return named(members, () => 'experimental.tasks');
}

function options(flow: Flow, file: SourceFile): TaskUse[] {
  const constructions = [
    ...file
      .find('NewExpression')
      .filter(({ callee }) => /^(McpServer|Server|Client)$/.test(flow.sdkName(callee) ?? '')),
    ...file.superCalls.filter(({ callee }) => flow.is(callee, 'mcpServer', 'server', 'client')),
  ];
  const given = constructions.flatMap(construction => flow.knownValuesOf(construction.arguments[1]));
  const registered = file.methodCallsNamed('registerCapabilities');
  const capabilities = [
    ...flow.propertyOf(given, 'capabilities'),
    ...registered.flatMap(call => flow.knownValuesOf(call.arguments[0])),
  ];
  return [
    ...named(propertiesAmong(flow, capabilities, 'tasks'), () => 'The tasks capability'),
    ...named(propertiesAmong(flow, given, ...OPTIONS), key => `The ${key} option`),
  ];
}

function reads(flow: Flow, file: SourceFile): TaskUse[] {
  const isCapabilities = (node: Node): boolean => /^get(Client|Server)Capabilities$/.test(methodName(node) ?? '');
  const fromContext = usesIn(flow, file, CONTEXT_KEYS).filter(({ values }) => values.some(isContext));
  const capabilities = file.membersNamed('tasks').filter(member => originsOf(flow, member.object).some(isCapabilities));
  return [
    ...fromContext.map(({ node, keys }) => ({ node, what: `The context's ${keys[0]}` })),
    ...named(capabilities, () => 'The tasks capability'),
  ];
}

function taskSupport(flow: Flow, file: SourceFile): TaskUse[] {
  const declared = file
    .fieldsNamed('execution')
    .filter(property => parentOf(property)?.type === 'ObjectExpression')
    .flatMap(({ value }) => propertiesAmong(flow, flow.knownValuesOf(value), 'taskSupport'))
    .filter(property => property.type === 'ObjectProperty' && literalText(property.value) !== 'forbidden');
  const read = file.membersNamed('taskSupport').filter(member => keyOf(unwrap(member.object)) === 'execution');
  return named([...declared, ...read], () => 'execution.taskSupport');
}

/** `request.params.task` in a low-level handler. */
function requestedTasks({ flow, handlers, files }: Analysis): TaskUse[] {
  const requests = new Set(
    handlers.flatMap(({ kind, functions }) => (kind === 'request' ? functions.map(fn => parametersOf(fn)[0]) : [])),
  );
  const isParams = (node: Node): boolean =>
    isMember(node) && keyOf(node) === 'params' && originsOf(flow, node.object).some(origin => requests.has(origin));
  return files
    .flatMap(file => usesIn(flow, file, words('task')))
    .filter(({ subject }) => subject && originsOf(flow, subject).some(isParams))
    .map(({ node }) => ({ node, what: 'The task parameter' }));
}

function messages({ flow, files }: Analysis): TaskUse[] {
  // The extension has methods of the same names.
  const usesExtension = files
    .flatMap(moduleReferencesOf)
    .some(({ specifier }) => parseSpecifier(specifier)?.module === EXTENSION);
  return flow.sdkCalls.flatMap(({ node, name }): TaskUse[] => {
    if (!isCall(node) || !(SENDS.has(name) || /^set\w+Handler$/.test(name))) return [];
    const sent = node.arguments.flatMap(argument => flow.knownValuesOf(argument));
    const method = [...sent, ...flow.propertyOf(sent, 'method')]
      .map(value => (value.kind === 'text' ? literalText(value.node) : undefined))
      .find(text => TASK_METHOD.test(text ?? ''));
    if (method && !usesExtension) return [{ node, what: method }];
    const parameters = propertiesAmong(flow, [...sent, ...flow.propertyOf(sent, 'params')], 'task', 'relatedTask');
    return named(parameters, key => `The ${key} parameter`);
  });
}

export const taskUses = fact((analysis): TaskUse[] => {
  const { files, flow } = analysis;
  const finders = [experimentalMembers, options, exportsUsed, reads, taskSupport];
  if (!files.some(({ text }) => /task|experimental|responseMessage/i.test(text))) return [];
  return [
    ...files.flatMap(file => finders.flatMap(find => find(flow, file))),
    ...requestedTasks(analysis),
    ...messages(analysis),
  ];
});
