import type { Analysis } from '../../mcp/analysis';
import { ownArguments, type Handler } from '../../mcp/handlers';
import { observe, type Observation } from '../../rules/observation';
import { callOf, isCall, keyOf } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import type { Transform } from '../../transform/transform';
import { insertEmptyConfig, wrapInConfig } from './config-object';
import { legacyUsesIn, otherLegacyMentions } from './legacy-registrations';
import { REGISTRATION } from './rules';
import { schemasUnderWay } from './schemas-under-way';
import { silencedCallbacks } from './silenced-callbacks';

function useRegisterMethods(edit: FileEdit, analysis: Analysis): void {
  for (const { member, calls } of legacyUsesIn(analysis, edit.file)) {
    if (!calls) continue;
    const name = keyOf(member) ?? '';
    edit.renameKey(member.property, `register${name[0]?.toUpperCase()}${name.slice(1)}`);
    for (const call of calls) passConfig(edit, analysis, call);
  }
}

function passConfig(edit: FileEdit, analysis: Analysis, { kind, node, legacy, callback }: Handler): void {
  if (!isCall(node) || !callback) return;
  // v1's type argument was the shape, and v2's first is the output schema.
  if (node.typeParameters) edit.replace(node.typeParameters, '');
  const middle = ownArguments(analysis.flow, node)?.slice(kind === 'resource' ? 2 : 1, -1) ?? [];
  const schemaKey = kind === 'tool' ? 'inputSchema' : 'argsSchema';
  const fields = (legacy?.parts ?? []).map((part, i) => ({
    key: part === 'schema' ? schemaKey : part,
    value: middle[i]!,
  }));
  for (const field of fields) if (field.key === schemaKey) schemasUnderWay(analysis).set(node, field);
  if (middle.length === 0) insertEmptyConfig(edit, callback);
  else if (fields.length > 0) wrapInConfig(edit, fields, callback);
}

function legacyLeftovers(analysis: Analysis): Observation[] {
  return analysis.files.flatMap(file => [
    ...legacyUsesIn(analysis, file).map(({ member }) => {
      const doubt = callOf(member)
        ? 'this call could not be matched to one of its overloads'
        : 'this does more than call it';
      return observe(REGISTRATION, member, `v2 has no .${keyOf(member)}(), and ${doubt}.`);
    }),
    ...otherLegacyMentions(analysis, file).map(node =>
      observe(REGISTRATION, node, 'v2 has no .tool(), .prompt() or .resource().'),
    ),
  ]);
}

export const transform = {
  id: 'registration',
  purpose: '.tool(), .prompt() and .resource() become register*',
  rules: [REGISTRATION],
  passes: [useRegisterMethods],
  inspect: analysis => [...legacyLeftovers(analysis), ...silencedCallbacks(analysis)],
} satisfies Transform;
