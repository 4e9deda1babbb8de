import { compareCalls } from './compare-calls';
import { compareCapabilities } from './compare-capabilities';
import { compareSchemas } from './compare-schemas';
import { compareFields, type Comparison, type Difference } from './difference';
import type { JsonObject } from './json';
import type { Anonymous, Snapshot } from './snapshot';

type Tool = Snapshot['tools'][number];
type Prompt = Snapshot['prompts'][number];
type Compare<Entry> = (subject: string, before: Entry, after: Entry) => Difference[];

/** `repeated` is a second look at the server of `after`. */
export function compareSnapshots(before: Snapshot, after: Snapshot, repeated?: Snapshot): Comparison {
  const calls = compareCalls(before.calls, after.calls, repeated?.calls ?? []);
  const capabilities = before.capabilities && compareCapabilities(before.capabilities, after.capabilities ?? {});
  const { instructions = after.instructions } = before;
  const differences = [
    ...compareFields('server', { instructions }, { instructions: after.instructions }),
    ...(capabilities?.differences ?? []),
    ...compareEntries('tool', 'name', before.tools, after.tools, compareTools),
    ...compareEntries('prompt', 'name', before.prompts, after.prompts, comparePrompts),
    ...compareEntries('resource', 'uri', before.resources, after.resources),
    ...compareEntries('resource template', 'uriTemplate', before.resourceTemplates, after.resourceTemplates),
    ...calls.differences,
    ...(before.http && after.http ? compareFields('HTTP', before.http, after.http) : []),
    ...compareAnonymous(before.anonymous, after.anonymous),
  ];
  return { differences, notes: [...(capabilities?.notes ?? []), ...calls.notes] };
}

/** A guard that is gone is a failure, and is reported as one. */
function compareAnonymous(before?: Anonymous, after?: Anonymous): Difference[] {
  if (!before || !after || 'tools' in after) return [];
  const old = 'refusal' in before ? before : { refusal: undefined };
  return compareFields('request without credentials', old, after);
}

function compareEntries<Entry extends JsonObject>(
  kind: string,
  key: keyof Entry,
  before: Entry[],
  after: Entry[],
  compare: Compare<Entry> = compareFields,
): Difference[] {
  const oldEntries = new Map(before.map(entry => [String(entry[key]), entry]));
  const newEntries = new Map(after.map(entry => [String(entry[key]), entry]));
  return [...new Set([...oldEntries.keys(), ...newEntries.keys()])].flatMap(id => {
    const subject = `${kind} ${id}`;
    const oldEntry = oldEntries.get(id);
    const newEntry = newEntries.get(id);
    if (oldEntry && newEntry) return compare(subject, oldEntry, newEntry);
    return { subject, change: oldEntry ? 'removed' : 'added' };
  });
}

function compareTools(subject: string, before: Tool, after: Tool): Difference[] {
  const argument = (path: string): string => `${subject}, ${path ? `argument ${path}` : 'input'}`;
  const output = (path: string): string => `${subject}, output ${path}`.trimEnd();
  const differences = [
    ...compareFields(subject, withTaskSupport(before), withTaskSupport(after), ['inputSchema', 'outputSchema']),
    ...compareSchemas(before.inputSchema, after.inputSchema, argument),
  ];
  if (before.outputSchema && after.outputSchema) {
    differences.push(...compareSchemas(before.outputSchema, after.outputSchema, output, 'output'));
  } else if (before.outputSchema || after.outputSchema) {
    differences.push({ subject, change: `output schema ${before.outputSchema ? 'removed' : 'added'}` });
  }
  return differences;
}

/** v1 writes this default on every tool and v2 leaves it out. */
function withTaskSupport(tool: Tool): Tool {
  return { ...tool, execution: tool.execution ?? { taskSupport: 'forbidden' } };
}

function comparePrompts(subject: string, before: Prompt, after: Prompt): Difference[] {
  const argumentsOf = (prompt: Prompt): JsonObject[] =>
    (prompt.arguments ?? []).map(argument => ({ required: false, ...argument }));
  return [
    ...compareFields(subject, before, after, ['arguments']),
    ...compareEntries(`${subject}, argument`, 'name', argumentsOf(before), argumentsOf(after), compareArguments),
  ];
}

/** With zod 4, v1 drops a description that is given before `.optional()`, and v2 finds it. */
function compareArguments(subject: string, before: JsonObject, after: JsonObject): Difference[] {
  return compareFields(subject, before, after, before.description === undefined ? ['description'] : []);
}
