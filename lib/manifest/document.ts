import { isRecord, lineAt, recordOf } from './manifest';
import { positionFor, type Placement } from './placement';
import { syntaxOf, type Entry, type Mapping, type Parsed, type Syntax, type Value } from './syntax';

const COMMENTS = /\/\/.*|#.*|\/\*[^]*?\*\//g;
const REST_OF_LINE = /^(?:[ \t]|\/\*.*?\*\/)*(?:(?:\/\/|#).*)?(?=\r?\n|$)/;

/** A JSON or YAML file that is edited by range, so that every other byte stays. */
export class ManifestDocument {
  text: string;
  private readonly syntax: Syntax;
  private readonly eol: string;
  private readonly indentUnit: string;
  private parsed: Parsed;

  constructor(
    readonly file: string,
    readonly original: string,
  ) {
    this.text = original;
    this.syntax = syntaxOf(file);
    this.eol = original.includes('\r\n') ? '\r\n' : '\n';
    this.indentUnit = /^[ \t]+(?=["'\w])/m.exec(original)?.[0] ?? '  ';
    this.parsed = this.syntax.parse(original);
  }

  get(path: string[]): unknown {
    return path.reduce((value, key) => (isRecord(value) ? value[key] : undefined), this.parsed.data);
  }

  getString(path: string[]): string | undefined {
    const value = this.get(path);
    return typeof value === 'string' ? value : undefined;
  }

  keys(path: string[]): string[] {
    return Object.keys(recordOf(this.get(path)));
  }

  /** The line of the key, or of the nearest parent that exists. */
  lineOf(path: string[]): number {
    if (path.length === 0) return 1;
    const { entry } = this.locate(path);
    return entry ? lineAt(this.text, entry.start) : this.lineOf(path.slice(0, -1));
  }

  /** Creates missing parents; `parentPlacement` says where the outermost of them goes. */
  set(path: string[], value: Value, placement: Placement = {}, parentPlacement: Placement = {}): void {
    const key = path.at(-1);
    if (key === undefined || this.get(path) === value) return;
    const { mapping, entry } = this.locate(path);
    if (entry) {
      const like = this.text.slice(entry.valueStart, entry.end);
      this.splice(entry.valueStart, entry.end, this.print(value, like, this.indentAt(entry.start)));
    } else if (mapping?.entries.length) {
      this.insert(mapping, key, value, placement);
    } else if (mapping) {
      this.fill(mapping, key, value);
    } else {
      this.set(path.slice(0, -1), { [key]: value }, parentPlacement, parentPlacement);
    }
  }

  /** Adds a string to a JSON list of strings, after the item `beside` or else at its end. */
  addToList(path: string[], value: string, beside: string): void {
    const { entry } = this.locate(path);
    if (!entry) return;
    const items = [...this.text.slice(entry.valueStart, entry.end).matchAll(/"(?:[^"\\]|\\.)*"/g)];
    const item = items.find(([text]) => text === JSON.stringify(beside)) ?? items.at(-1);
    if (!item) return this.splice(entry.valueStart + 1, entry.valueStart + 1, JSON.stringify(value));
    const start = entry.valueStart + item.index;
    const indent = this.indentAt(start);
    const gap = indent === undefined ? ' ' : this.eol + indent;
    this.splice(start + item[0].length, start + item[0].length, `,${gap}${JSON.stringify(value)}`);
  }

  /** A parent that is left with nothing in it goes too. */
  remove(path: string[]): void {
    const { mapping, entry } = this.locate(path);
    // Other YAML entries may refer to one that has an anchor.
    if (!mapping || !entry || this.text.slice(entry.keyEnd, entry.valueStart).includes('&')) return;
    const parent = path.length > 1 ? this.locate(path.slice(0, -1)).entry : undefined;
    const around = parent && this.text.slice(parent.keyEnd, entry.start) + this.text.slice(entry.end, parent.end);
    if (around && /^[\s:{},]*$/.test(around)) return this.remove(path.slice(0, -1));

    const comma = this.commaAfter(mapping, entry);
    const previous = mapping.entries[mapping.entries.indexOf(entry) - 1];
    const strandedComma = comma === undefined && previous ? this.commaAfter(mapping, previous) : undefined;
    let text = comma === undefined ? this.text : cut(this.text, comma, comma + 1);
    const [head, tail] = [text.slice(0, entry.start), text.slice(entry.end)];
    if (this.indentAt(entry.start) !== undefined && /^[ \t]*(\r?\n|$)/.test(tail)) {
      text = head.includes('\n')
        ? head.replace(/\r?\n[ \t]*$/, '') + tail.replace(/^[ \t]+/, '')
        : head + tail.trimStart();
    } else {
      text = strandedComma === undefined ? head + tail.replace(/^[ \t]+/, '') : head.replace(/[ \t]+$/, '') + tail;
    }
    this.replaceText(strandedComma === undefined ? text : cut(text, strandedComma, strandedComma + 1));
  }

  private insert(mapping: Mapping, key: string, value: Value, placement: Placement): void {
    const { entries, braced } = mapping;
    const index = positionFor(
      entries.map(entry => entry.key),
      key,
      placement,
    );
    const previous = entries[index - 1];
    const neighbour = previous ?? (entries[0] as Entry);
    const indent = this.indentAt(neighbour.start);
    const keyLike = entries.find(entry => entry.key.startsWith('@') === key.startsWith('@')) ?? neighbour;
    const colon = /^\s*: ?/.exec(this.text.slice(neighbour.keyEnd, neighbour.valueStart))?.[0] ?? ': ';
    const printed =
      this.syntax.quote(key, this.text.slice(keyLike.start, keyLike.keyEnd)) +
      (braced ? colon : ': ') +
      this.print(value, this.text.slice(neighbour.valueStart, neighbour.end), indent);
    const gap = indent === undefined ? colon.replace(/^\s*:/, '') : this.eol + indent;

    if (!previous) {
      // Going to the end of the line above leaves a comment with the entry that it heads.
      const opening = braced ? mapping.start + 1 : this.endOfCodeBefore(neighbour.start);
      const comma = braced ? ',' : '';
      if (indent === undefined) return this.splice(neighbour.start, neighbour.start, printed + comma + gap);
      const at = this.endOfLine(opening);
      return this.splice(at, at, gap + printed + comma);
    }
    const comma = this.commaAfter(mapping, previous);
    const from = comma === undefined ? previous.end : comma + 1;
    const at = indent === undefined ? from : this.endOfLine(from);
    const [commaBefore, commaAfter] = !braced ? ['', ''] : comma === undefined ? [',', ''] : ['', ','];
    this.splice(from, at, commaBefore + this.text.slice(from, at) + gap + printed + commaAfter);
  }

  private fill(mapping: Mapping, key: string, value: Value): void {
    const head = this.text.slice(0, mapping.start);
    const indent = this.text.trim().includes('\n')
      ? /^[ \t]*/.exec(head.slice(head.lastIndexOf('\n') + 1))?.[0]
      : undefined;
    const comments = this.text.slice(mapping.start + 1, mapping.end - 1).trimEnd();
    this.splice(mapping.start + 1, mapping.end, comments + this.print({ [key]: value }, '', indent).slice(1));
  }

  /** `indent` is that of the line which the value starts on; without one it is printed on one line. */
  private print(value: Value, like: string, indent: string | undefined): string {
    if (typeof value === 'string') return this.syntax.quote(value, like);
    if (indent === undefined) return JSON.stringify(value);
    return JSON.stringify(value, null, this.indentUnit).replaceAll('\n', this.eol + indent);
  }

  private locate(path: string[]): { mapping?: Mapping; entry?: Entry } {
    const mapping = this.parsed.mappingAt(path.slice(0, -1));
    return { mapping, entry: mapping?.entries.findLast(entry => entry.key === path.at(-1)) };
  }

  /** Undefined where something else comes first on the line. */
  private indentAt(offset: number): string | undefined {
    const lead = this.text.slice(this.text.lastIndexOf('\n', offset) + 1, offset).replace(/^\uFEFF/, '');
    return /^[ \t]*$/.test(lead) ? lead : undefined;
  }

  private commaAfter(mapping: Mapping, entry: Entry): number | undefined {
    if (!mapping.braced) return undefined;
    const next = mapping.entries[mapping.entries.indexOf(entry) + 1];
    const between = this.text.slice(entry.end, next?.start ?? mapping.end);
    const index = between.replace(COMMENTS, comment => ' '.repeat(comment.length)).indexOf(',');
    return index < 0 ? undefined : entry.end + index;
  }

  /** Past any comment that ends the line; `offset` itself if more code follows. */
  private endOfLine(offset: number): number {
    return offset + (REST_OF_LINE.exec(this.text.slice(offset))?.[0].length ?? 0);
  }

  /** In a YAML block: the end of the last line above `offset` that is neither blank nor a comment. */
  private endOfCodeBefore(offset: number): number {
    return this.text.slice(0, offset).replace(/(\r?\n[ \t]*(#.*)?)+$/, '').length;
  }

  private splice(start: number, end: number, replacement: string): void {
    this.replaceText(this.text.slice(0, start) + replacement + this.text.slice(end));
  }

  private replaceText(text: string): void {
    this.text = text;
    this.parsed = this.syntax.parse(text);
  }
}

function cut(text: string, start: number, end: number): string {
  return text.slice(0, start) + text.slice(end);
}
