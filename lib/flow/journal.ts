type Restore = () => void;

interface Table<Key, Item> {
  get(key: Key): Item | undefined;
  set(key: Key, item: Item): unknown;
  delete(key: Key): unknown;
}

/** What has been done to a graph since its first checkpoint, so that it can go back to one. */
export class Journal {
  /** Counts the checkpoints that stand. What was made since the last one goes with it, so its changes need no entry. */
  depth = 0;
  /** Pairs of a collection and what was added to it, or of a function that restores something and nothing. */
  private readonly entries: unknown[] = [];
  private readonly checkpoints: number[] = [];

  checkpoint(): void {
    this.depth = this.checkpoints.push(this.entries.length);
  }

  /** Undoes all since the checkpoint that made this depth. That checkpoint goes too. */
  undo(depth: number): void {
    const { entries } = this;
    const [length = entries.length] = this.checkpoints.splice(depth - 1);
    while (entries.length > length) {
      const key = entries.pop();
      const changed = entries.pop() as Restore | unknown[] | Table<unknown, unknown>;
      if (typeof changed === 'function') changed();
      else if (Array.isArray(changed)) changed.pop();
      else changed.delete(key);
    }
    this.depth = this.checkpoints.length;
  }

  onUndo(restore: Restore): void {
    this.note(restore);
  }

  /** Notes a new key of a map, or a new last item of an array. */
  private note(changed: object, key?: unknown): void {
    if (this.depth > 0) this.entries.push(changed, key);
  }

  /** For a key that the map does not have. */
  set<Key, Item>(map: Table<Key, NoInfer<Item>>, key: Key, item: Item): Item {
    map.set(key, item);
    this.note(map, key);
    return item;
  }

  push<Item>(list: Item[], item: Item): void {
    list.push(item);
    this.note(list);
  }

  append<Key, Item>(groups: Table<Key, Item[]>, key: Key, item: Item): void {
    const group = groups.get(key);
    if (group) this.push(group, item);
    else this.set(groups, key, [item]);
  }
}
