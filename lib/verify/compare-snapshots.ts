import { isDeepStrictEqual } from 'node:util';
import { compareSchemas } from './compare-schemas';
import { compareFields, type Difference } from './difference';
import type { JsonObject } from './json';
import type { Snapshot } from './snapshot';

type Tool = Snapshot['tools'][number];
type Prompt = Snapshot['prompts'][number];
type Compare<Entry> = (subject: string, before: Entry, after: Entry) => Difference[];

export function compareSnapshots(before: Snapshot, after: Snapshot): Difference[] {
  return [
    ...compareEntries('tool', 'name', before.tools, after.tools, compareTools),
    ...compareEntries('prompt', 'name', before.prompts, after.prompts, comparePrompts),
    ...compareEntries('resource', 'uri', before.resources, after.resources),
    ...compareEntries('resource template', 'uriTemplate', before.resourceTemplates, after.resourceTemplates),
    ...compareCalls(before.calls, after.calls),
    ...(before.http && after.http ? compareFields('HTTP', before.http, after.http) : []),
  ];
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
    differences.push(...compareSchemas(before.outputSchema, after.outputSchema, output));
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
    ...compareEntries(`${subject}, argument`, 'name', argumentsOf(before), argumentsOf(after)),
  ];
}

/** Only calls that both runs made can be compared. A repeated call is paired with its counterpart in order. */
function compareCalls(before: Snapshot['calls'], after: Snapshot['calls']): Difference[] {
  const unpaired = [...before];
  return after.flatMap(call => {
    const index = unpaired.findIndex(old => old.name === call.name && isDeepStrictEqual(old.arguments, call.arguments));
    const [old] = index < 0 ? [] : unpaired.splice(index, 1);
    return old ? compareFields(`call ${call.name}`, old.result, call.result) : [];
  });
}
