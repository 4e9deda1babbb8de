import { createRequire } from 'node:module';
import { findNodeAtLocation, getNodeValue, parseTree } from 'jsonc-parser';
import type * as Yaml from 'yaml';
import { blankBom } from './manifest';

export type Value = string | boolean | { [key: string]: Value };

/** One `key: value`, by offsets into the text. */
export interface Entry {
  key: string;
  start: number;
  keyEnd: number;
  valueStart: number;
  end: number;
}

export interface Mapping {
  /** Whether it has braces and commas, as opposed to a YAML block. */
  braced: boolean;
  start: number;
  end: number;
  entries: Entry[];
}

export interface Parsed {
  data: unknown;
  mappingAt(path: string[]): Mapping | undefined;
}

/** All that the editor needs to know of JSON or YAML. */
export interface Syntax {
  parse(text: string): Parsed;
  /** Spells a string the way that its neighbour `like` is spelt. */
  quote(value: string, like: string): string;
}

export function syntaxOf(file: string): Syntax {
  return file.endsWith('.json') ? json : yaml;
}

const json: Syntax = {
  parse(text) {
    const root = parseTree(blankBom(text), [], { allowTrailingComma: true });
    return {
      data: root && getNodeValue(root),
      mappingAt(path) {
        const node = root && findNodeAtLocation(root, path);
        if (node?.type !== 'object') return undefined;
        const entries = (node.children ?? []).flatMap(({ children: [key, value] = [] }) => {
          if (!key || !value) return [];
          const [keyEnd, end] = [key.offset + key.length, value.offset + value.length];
          return { key: String(key.value), start: key.offset, keyEnd, valueStart: value.offset, end };
        });
        return { braced: true, start: node.offset, end: node.offset + node.length, entries };
      },
    };
  },
  quote: value => JSON.stringify(value),
};

const yaml: Syntax = {
  parse(text) {
    // Most projects have no YAML, and the library is slow to load.
    const { isMap, isNode, isScalar, parseDocument } = createRequire(__filename)('yaml') as typeof Yaml;
    const document = parseDocument(text);
    if (document.errors.length > 0) return { data: undefined, mappingAt: () => undefined };
    return {
      data: document.toJS(),
      mappingAt(path) {
        const node = document.getIn(path, true);
        if (!isMap(node) || !node.range) return undefined;
        const entries = node.items.flatMap(({ key, value }) => {
          if (!isScalar(key) || !key.range || !isNode(value) || !value.range) return [];
          // The range of a block runs on past its last line break.
          const end = text.slice(0, value.range[1]).trimEnd().length;
          return { key: String(key.value), start: key.range[0], keyEnd: key.range[1], valueStart: value.range[0], end };
        });
        return { braced: node.flow === true, start: node.range[0], end: node.range[1], entries };
      },
    };
  },
  quote(value, like) {
    const mark = /^['"]/.exec(like)?.[0] ?? (/^[\^~a-z][\w./-]*$/i.test(value) ? '' : "'");
    return mark + value + mark;
  },
};
