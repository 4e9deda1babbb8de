/** The numbers of a crowded cell's values: in their order, and as bits to look one up. */
export class Crowd {
  readonly numbers: number[] = [];
  private bits = new Int32Array(16);

  has(number: number): boolean {
    const word = number >>> 5;
    return word < this.bits.length && (this.bits[word]! & (1 << number)) !== 0;
  }

  add(number: number): void {
    const word = number >>> 5;
    if (word >= this.bits.length) {
      const more = new Int32Array(word * 2);
      more.set(this.bits);
      this.bits = more;
    }
    this.bits[word]! |= 1 << number;
    this.numbers.push(number);
  }
}
