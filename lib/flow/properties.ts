import type { Node } from '../source/ast';
import { sizeOf } from './bag';
import type { Cell } from './cells';
import { declaresKey, type Graph } from './graph';
import type { Listener } from './solver';
import { ELEMENT, isHolder, type Holder, type ImportValue, type Value } from './values';

/** `a.b.c` is as deep as a name that matters gets, and a bound ends loops such as `a = a.next`. */
const DEEPEST_PATH = /\..*\./;

/** The cell of `object[key]`. Without a key, of any property. */
export function read(graph: Graph, object: Cell, key: string | undefined): Cell {
  const result = graph.cell().need(object);
  object.each(new Reader(graph, key, result, object));
  return result;
}

/** Reads one key from each value that it is given. A cell takes a listener once, so bases that form a cycle end. */
class Reader {
  private fromModule?: Listener;

  constructor(
    private readonly graph: Graph,
    readonly key: string | undefined,
    private readonly result: Cell,
    private readonly object: Cell,
  ) {}

  add(value: Value): void {
    const { graph, key, result } = this;
    if (value.kind === 'object' && key !== undefined && this.object.isCrowded) this.readFromCrowd(value, key);
    else if (isHolder(value)) this.readHolder(value);
    else if (value.kind === 'foreign' || value.kind === 'trace') result.add(value);
    else if (graph.model.read(graph, value, key, result) || value.kind !== 'import') return;
    else if (key === undefined) result.unmodelled();
    else result.add(memberOfImport(graph, value, key));
  }

  /** Where hundreds of objects meet hundreds of reads, most lack the key for good. So the read waits for a write. */
  private readFromCrowd(object: Holder, key: string): void {
    const { graph } = this;
    const fields = graph.fieldsOf(object);
    if (fields.get(ELEMENT)?.isFed || graph.hasBases(object)) return this.readHolder(object);
    const own = fields.get(key);
    if (own?.isFed) this.result.receive(own);
    graph.journal.append(graph.waitingReads, object, this);
  }

  readHolder(holder: Holder): void {
    const { graph, key, result } = this;
    readOwn(graph, holder, key, result);
    if (key !== undefined && holder.kind !== 'object' && declaresKey(holder, key)) return;
    // A name that a module exports itself hides the same name in its `export *`.
    if (key !== undefined && holder.kind === 'module' && graph.namedExports.get(holder)?.has(key)) return;
    const bases = graph.slot(holder, 'bases');
    if (sizeOf(bases.sources) > 0 || sizeOf(bases.needs) > 0 || bases.gap) result.need(bases);
    bases.eachIfNew(holder.kind === 'module' ? (this.fromModule ??= this.exportsOnly()) : this);
  }

  private exportsOnly(): Listener {
    return base => (base.kind !== 'import' || this.graph.model.mayExport(base.module, this.key)) && this.add(base);
  }
}

function readOwn(graph: Graph, holder: Holder, key: string | undefined, result: Cell): void {
  if (key === undefined) result.receive(graph.anyField(holder));
  else if (holder.kind === 'list') result.receive(/^\d+$/.test(key) ? elementAt(graph, holder, key) : undefined);
  else
    result
      .receive(graph.field(holder, key))
      .receive(holder.kind === 'object' ? graph.field(holder, ELEMENT) : undefined);
}

/** Literals, pairs and rest parameters know their positions; other lists know only their elements. */
function elementAt(graph: Graph, list: Holder, index: string): Cell {
  const positional = 'positional' in list;
  return graph.field(list, positional ? index : ELEMENT);
}

function memberOfImport(graph: Graph, value: ImportValue, key: string): Value {
  const { module, name } = value;
  const isModuleItself = name === '' && key === 'default';
  if (isModuleItself || DEEPEST_PATH.test(name)) return value;
  return graph.imported(module, name === '' ? key : `${name}.${key}`);
}

export function write(graph: Graph, object: Cell, key: string | undefined, source: Cell): void {
  object.each(value => {
    if (!isHolder(value)) return;
    const written = value.kind === 'list' ? ELEMENT : (key ?? ELEMENT);
    feed(graph, value, graph.field(value, written), source, written);
  });
}

/** Lets the holder have all the properties of the source's values too. */
export function addBases(graph: Graph, holder: Holder, source: Cell): void {
  feed(graph, holder, graph.slot(holder, 'bases'), source, ELEMENT);
}

function feed(graph: Graph, holder: Holder, cell: Cell, source: Cell, key: string): void {
  const waiting = cell.isFed ? undefined : graph.waitingReads.get(holder);
  cell.receive(source);
  for (const reader of waiting ?? []) if (key === ELEMENT || key === reader.key) reader.readHolder(holder);
}

/** A `[key, value]` pair, as maps and `Object.entries` give. */
export function pair(graph: Graph, node: Node, value: Cell): Cell {
  const list = graph.holder({ kind: 'list', node, positional: true }, 'pair');
  graph.field(list, '1').receive(value);
  return graph.cell(list);
}

/** What a `for...of` over the cell's values yields. */
export function iterate(graph: Graph, node: Node, iterable: Cell): Cell {
  const result = graph.cell().need(iterable);
  iterable.each(value => {
    if (value.kind === 'list') result.receive(graph.anyField(value));
    else if (value.kind === 'map') result.receive(pair(graph, node, graph.anyField(value)));
    else if (value.kind === 'foreign' || value.kind === 'trace') result.add(value);
  });
  return result;
}
