import { serialOf, type Node } from './ast';

const PAGE_BITS = 9;
const PAGE_SIZE = 1 << PAGE_BITS;

/** A map for something that most nodes have. Neighbours in the text are neighbours here, which a hash would undo. */
export class NodeTable<Item> {
  size = 0;
  private readonly pages: ((Item | undefined)[] | undefined)[] = [];

  get(node: Node): Item | undefined {
    const serial = serialOf(node);
    return this.pages[serial >>> PAGE_BITS]?.[serial % PAGE_SIZE];
  }

  set(node: Node, item: Item | undefined): void {
    const serial = serialOf(node);
    const page = (this.pages[serial >>> PAGE_BITS] ??= new Array<Item | undefined>(PAGE_SIZE));
    this.size += Number(item !== undefined) - Number(page[serial % PAGE_SIZE] !== undefined);
    page[serial % PAGE_SIZE] = item;
  }

  delete(node: Node): void {
    this.set(node, undefined);
  }
}
