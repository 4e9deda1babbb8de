import path from 'node:path';
import type { API, FileInfo, Options } from 'jscodeshift';
import { isHelperSpecifier } from '../helper/name';
import { Packages } from '../manifest/packages';
import { has } from '../manifest/workspace';
import type { Project } from '../mcp/analysis';
import { HELPER } from '../mcp/flow/values';
import { surroundingsIn } from '../mcp/surroundings';
import { NEGOTIATION_MODES, ZOD_MODES, type TransformOptions } from '../options';
import { childOf, parentOf, upwards, withSlashes } from '../project/paths';
import { isExternalSpecifier } from '../sdk/specifier';
import { normalize, restore } from '../source/line-ends';
import { SourceFile } from '../source/source-file';
import type { Transform } from '../transform/transform';
import { runTransforms } from './run-transforms';
import { looksLikeTest } from './test-files';

export type JscodeshiftTransform = (file: FileInfo, api?: Pick<API, 'report'>, options?: Options) => Promise<string>;

/** The function that `jscodeshift -t` calls. It has the facts of one file, and of the manifests above it. */
export function standalone(transform: Transform): JscodeshiftTransform {
  return async ({ path: given, source }, api, options = {}) => {
    const absolute = withSlashes(path.resolve(given));
    if (isHelperSpecifier(absolute)) return source;
    const file = readable(absolute, source);
    if (!file) return source;
    const project = projectAround(file, readOptions(options));
    const { texts, findings } = await runTransforms({
      takeFiles: () => [file],
      project,
      transforms: [transform],
    });
    for (const { line, rule, obstacle } of findings) api?.report(`${line} ${rule}: ${obstacle}`);
    const text = texts.get(absolute) ?? file.text;
    return text === file.text ? source : restore(text, source);
  };
}

/** jscodeshift hands over every file of a folder. One that cannot be read is an error only if it names the SDK. */
function readable(path: string, source: string): SourceFile | undefined {
  try {
    // jscodeshift has already decoded the file, so writing it back would destroy the bytes that were not UTF-8.
    if (source.includes('\uFFFD')) throw new Error('The file is not UTF-8.');
    return new SourceFile(path, normalize(source));
  } catch (error) {
    if (source.includes('@modelcontextprotocol')) throw error;
    return undefined;
  }
}

function projectAround(file: SourceFile, options: TransformOptions): Project {
  const folders = upwards(parentOf(file.path)).filter(folder => has(folder, 'package.json'));
  const packages = new Packages(folders.map(folder => childOf(folder, 'package.json')));
  const isTest = (path: string): boolean => looksLikeTest(packages, path);
  return {
    options,
    packages,
    isWhole: false,
    resolve: (_from, specifier) => {
      if (isHelperSpecifier(specifier)) return { module: HELPER };
      return isExternalSpecifier(specifier) ? { module: specifier } : undefined;
    },
    canEdit: () => true,
    isTest,
    surroundingsOf: surroundingsIn([file], packages, isTest),
    helperSpecifierFor: () => {
      throw new Error('The helper file can only be written by the mcp-v2-transforms command.');
    },
  };
}

/** jscodeshift passes flags that it does not know as they were spelled. */
function readOptions(options: Options): TransformOptions {
  const negotiation: unknown = options.clientNegotiation ?? options['client-negotiation'];
  return {
    serveAnyway: Boolean(options.serveAnyway ?? options['serve-anyway']),
    zod: ZOD_MODES.find(mode => mode === options.zod),
    clientNegotiation: NEGOTIATION_MODES.find(mode => mode === negotiation),
  };
}
