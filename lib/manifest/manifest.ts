import { parse, type ParseError } from 'jsonc-parser';
import { readSource } from '../project/read-source';

/** In the order in which they decide what is installed. */
export const SECTIONS = ['dependencies', 'optionalDependencies', 'devDependencies', 'peerDependencies'] as const;
export type Section = (typeof SECTIONS)[number];

export type Exports = string | null | Exports[] | { [conditionOrPath: string]: Exports };

export interface Manifest extends Partial<Record<Section, Record<string, string>>> {
  name?: string;
  version?: string;
  type?: string;
  main?: string;
  module?: string;
  types?: string;
  packageManager?: string;
  exports?: Exports;
  imports?: Record<string, Exports>;
  bin?: string | Record<string, string>;
  scripts?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean } | null>;
  workspaces?: unknown;
}

export interface ManifestProblem {
  file: string;
  line?: number;
  reason: string;
}

const TEXT_FIELDS = ['name', 'version', 'type', 'main', 'module', 'types', 'packageManager'];

export function readManifest(
  file: string,
): { text: string; json: Manifest } | { text: string; problem: ManifestProblem } {
  const { text, problem } = readSource(file);
  if (problem) return { text, problem: { file, reason: problem } };
  const errors: ParseError[] = [];
  const json: unknown = parse(blankBom(text), errors, { allowTrailingComma: true });
  if (errors[0])
    return { text, problem: { file, line: lineAt(text, errors[0].offset), reason: 'It is not valid JSON.' } };
  if (!isRecord(json)) return { text, problem: { file, line: 1, reason: 'It is not a JSON object.' } };
  return { text, json: withoutMistypedFields(json) };
}

/** Package managers overlook a field of the wrong type, so it is dropped here instead of refused. */
function withoutMistypedFields(json: Record<string, unknown>): Manifest {
  for (const field of TEXT_FIELDS) if (typeof json[field] !== 'string') delete json[field];
  for (const field of ['imports', 'peerDependenciesMeta']) if (!isRecord(json[field])) delete json[field];
  for (const field of [...SECTIONS, 'scripts', 'bin']) {
    if (isRecord(json[field])) json[field] = stringsOf(json[field]);
    else if (field !== 'bin' || typeof json.bin !== 'string') delete json[field];
  }
  return json;
}

/** `{ "type": "module" }` only sets the module system of a folder. */
export function isOnlyModuleMarker(json: Manifest): boolean {
  return 'type' in json && Object.keys(json).every(key => ['type', 'private', 'sideEffects'].includes(key));
}

export function sectionsWith(json: Manifest, name: string): Section[] {
  return SECTIONS.filter(section => Object.hasOwn(json[section] ?? {}, name));
}

/** The one that `npx <package>` starts comes first. */
export function binsOf({ bin = {}, name = '' }: Manifest): string[] {
  if (typeof bin === 'string') return [bin];
  return [...new Set([bin[name.replace(/^@.*\//, '')] ?? [], ...Object.values(bin)].flat())];
}

export function dependencyNames(json: Manifest): string[] {
  return [...new Set(SECTIONS.flatMap(section => Object.keys(json[section] ?? {})))];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function recordOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

export function stringsOf(value: unknown): Record<string, string> {
  const entries = Object.entries(recordOf(value));
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

/** A space in place of the BOM keeps every offset right. */
export function blankBom(text: string): string {
  return text.replace(/^\uFEFF/, ' ');
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
