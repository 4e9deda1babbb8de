import MagicString from 'magic-string';

/** `after` belongs to the character in front of `start`, and `before` to the one at it. */
interface Splice {
  kind: 'after' | 'before' | 'instead';
  start: number;
  end: number;
  text: string;
}

/** The first character that it replaces, or the one that it is added to. */
const anchorOf = ({ kind, start }: Splice): number => (kind === 'after' ? start - 1 : start);

/** The changes to one text, by its offsets. They are carried out when the result is asked for. */
export class Splices {
  private list: Splice[] = [];
  private output?: MagicString;
  private applied = 0;

  constructor(private readonly original: string) {}

  get isEmpty(): boolean {
    return this.list.length === 0;
  }

  /** Goes behind what was put after the same character. */
  after(offset: number, text: string): void {
    this.list.push({ kind: 'after', start: offset, end: offset, text });
  }

  /** Goes in front of what was put before the same character. */
  before(offset: number, text: string): void {
    this.list.push({ kind: 'before', start: offset, end: offset, text });
  }

  instead(start: number, end: number, text: string): void {
    this.list.push({ kind: 'instead', start, end, text });
  }

  /** Whether either replaces a character that the other replaces or adds to. */
  clashesWith(other: Splices): boolean {
    return !this.isEmpty && !other.isEmpty && (this.replacesPartOf(other) || other.replacesPartOf(this));
  }

  /** Whether a character in the range is replaced or added to. */
  touches(from: number, to: number): boolean {
    return this.list.some(splice => {
      const anchor = anchorOf(splice);
      return anchor < to && (splice.kind === 'instead' ? from < splice.end : from <= anchor);
    });
  }

  private replacesPartOf(other: Splices): boolean {
    const isReplaced = new Uint8Array(this.original.length);
    for (const { start, end } of this.list) isReplaced.fill(1, start, end);
    return other.list.some(splice =>
      splice.kind === 'instead'
        ? isReplaced.subarray(splice.start, splice.end).includes(1)
        : isReplaced[anchorOf(splice)],
    );
  }

  /** Takes in later changes that do not clash. What they wrap around a node is closer to it, as if they had seen these. */
  absorb(later: Splices): void {
    this.list = later.list.concat(this.list);
    this.forgetOutput();
  }

  slice(start: number, end: number): string {
    return (this.isEmpty ? this.original : this.result()).slice(start, end);
  }

  toString(): string {
    const text = this.isEmpty ? this.original : this.result().toString();
    // It is twenty times the size of the text, and a round holds the splices of all its files.
    this.forgetOutput();
    return text;
  }

  private forgetOutput(): void {
    this.output = undefined;
    this.applied = 0;
  }

  private result(): MagicString {
    const output = (this.output ??= new MagicString(this.original));
    while (this.applied < this.list.length) {
      const { kind, start, end, text } = this.list[this.applied++]!;
      if (kind === 'after') output.appendLeft(start, text);
      else if (kind === 'before') output.prependRight(start, text);
      else if (text === '') output.remove(start, end);
      else output.update(start, end, text);
    }
    return output;
  }
}
