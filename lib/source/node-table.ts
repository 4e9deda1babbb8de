import { serialOf, type Node } from './ast';

const PAGE_BITS = 10;
const PAGE_SIZE = 1 << PAGE_BITS;

/** A map for something that most nodes have. Neighbours in the text are neighbours here, which a hash would undo. */
export class NodeTable<Item> {
  size = 0;
  private readonly pages = new Map<number, (Item | undefined)[]>();
  private pageNumber = -1;
  private page: (Item | undefined)[] = [];

  get(node: Node): Item | undefined {
    const serial = serialOf(node);
    return this.pageOf(serial)[serial % PAGE_SIZE];
  }

  set(node: Node, item: Item | undefined): void {
    const serial = serialOf(node);
    const page = this.pageOf(serial);
    this.size += Number(item !== undefined) - Number(page[serial % PAGE_SIZE] !== undefined);
    page[serial % PAGE_SIZE] = item;
  }

  delete(node: Node): void {
    this.set(node, undefined);
  }

  private pageOf(serial: number): (Item | undefined)[] {
    const number = serial >>> PAGE_BITS;
    if (number === this.pageNumber) return this.page;
    let page = this.pages.get(number);
    if (!page) this.pages.set(number, (page = new Array<Item | undefined>(PAGE_SIZE).fill(undefined)));
    this.pageNumber = number;
    return (this.page = page);
  }
}
