import { groupBy } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { entriesFor, homeOf, type Surroundings } from '../../sdk/homes';
import { V1_PACKAGE, parseSpecifier, v2Specifier } from '../../sdk/specifier';
import { endOf, startOf } from '../../source/ast';
import { printListedName } from '../../source/import-list';
import type { FileEdit } from '../../transform/file-edit';

const IMPORT_TYPE = /\bimport\(\s*(['"])([^'"\n]+)\1\s*\)(?:\.([\w$]+)(<[^<>]*>)?)?/g;
const IMPORT_TAG = /@import\s*\{([^}]*)\}\s*from\s*(['"])([^'"\n]+)\2/g;

export function moveJsDocTypes(edit: FileEdit, { project }: Analysis): void {
  const { file } = edit;
  for (const comment of file.comments.filter(({ value }) => value.startsWith('*') && value.includes(V1_PACKAGE))) {
    const surroundings = project.surroundingsOf(file.path);
    const lineBreak = `\n${file.indentOf(comment)} * `;
    const text = moveImportTags(moveImportTypes(file.textOf(comment), surroundings), surroundings, lineBreak);
    edit.overwrite(startOf(comment), endOf(comment), text);
  }
}

function moveImportTypes(text: string, surroundings: Surroundings): string {
  return text.replace(IMPORT_TYPE, (whole, quote: string, specifier: string, name?: string, typeArguments = '') => {
    const sdk = parseSpecifier(specifier);
    if (!sdk?.isV1) return whole;
    const load = (entry: string): string => `import(${quote}${v2Specifier(entry, sdk.prefix)}${quote})`;
    if (name === undefined) return load(entriesFor(sdk.module, surroundings.side)[0]);
    const home = homeOf(sdk.module, name, surroundings);
    if (!home) return whole;
    return `${load(home.entry)}.${home.name}${home.name.endsWith('Context') ? '' : moveImportTypes(typeArguments, surroundings)}`;
  });
}

function moveImportTags(text: string, surroundings: Surroundings, lineBreak: string): string {
  return text.replace(IMPORT_TAG, (whole, list: string, quote: string, specifier: string) => {
    const sdk = parseSpecifier(specifier);
    if (!sdk?.isV1) return whole;
    const items = [...list.matchAll(/([\w$]+)(?:\s+as\s+([\w$]+))?/g)].map(([, name = '', local = name]) => {
      const home = homeOf(sdk.module, name, surroundings);
      return {
        from: home ? v2Specifier(home.entry, sdk.prefix) : specifier,
        text: printListedName('import', home?.name ?? name, local),
      };
    });
    const pad = list.startsWith(' ') ? ' ' : '';
    return [...groupBy(items, ({ from }) => from)]
      .map(
        ([from, group]) =>
          `@import {${pad}${group.map(item => item.text).join(', ')}${pad}} from ${quote}${from}${quote}`,
      )
      .join(lineBreak);
  });
}
