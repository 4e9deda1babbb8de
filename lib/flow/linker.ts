import type * as t from '@babel/types';
import {
  FUNCTION_TYPES,
  annotationOf,
  closest,
  isClass,
  isFunction,
  isMember,
  keyOf,
  parentOf,
  returnedBy,
  unwrap,
  type Node,
} from '../source/ast';
import { bindingOf, type Binding } from '../source/bindings';
import { fileOf, type SourceFile } from '../source/source-file';
import { compiledAsyncBody } from './builtins';
import { isThirdParty } from './calls';
import type { Cell } from './cells';
import { expressionCell, memberValue, openLiteral } from './expressions';
import { Graph, type Model } from './graph';
import type { Links } from './links';
import { commonJsCell, linkModule } from './modules';
import { iterate, read, write } from './properties';
import { openDeclared, typeCell } from './types';
import { ELEMENT, NOTHING, isDeclared } from './values';

/** The path of a file that is analysed, the name of a module outside the project, or nothing for any other. */
export type Resolve = (from: string, specifier: string) => { path: string } | { module: string } | undefined;

/** Turns the statements of files into edges between cells. */
export class Linker implements Links {
  readonly graph: Graph;

  constructor(
    private readonly resolve: Resolve,
    model: Model,
  ) {
    this.graph = new Graph(model, holder =>
      isDeclared(holder) ? openDeclared(this, holder) : openLiteral(this, holder),
    );
  }

  readonly cellOf = (node: Node): Cell => {
    const binding = node.type === 'Identifier' && (node as { binding?: Binding }).binding;
    if (binding) return this.graph.variable(binding);
    return this.graph.nodeCells.get(node) ?? this.graph.setCellOf(node, expressionCell(this, node));
  };

  moduleCell(from: Node, specifier: string): Cell {
    const target = this.resolve(fileOf(from).path, specifier);
    if (!target) return this.graph.cell().unknown('unresolved', from);
    return 'path' in target
      ? this.graph.exportsOf(target.path)
      : this.graph.cell(this.graph.imported(target.module, ''));
  }

  link(file: SourceFile): void {
    const { graph, cellOf } = this;
    linkModule(this, file);
    for (const binding of file.bindings) {
      if (binding.kind === 'type') graph.variable(binding).add({ kind: 'type', node: binding.declaration });
    }
    for (const fn of file.find(...FUNCTION_TYPES)) this.linkFunction(fn);
    for (const node of file.find('ClassDeclaration', 'ClassExpression')) this.linkClass(node);
    for (const { declarations, declare } of file.find('VariableDeclaration')) {
      const unset = (id: Node): Cell => (declare ? graph.cell().unknown('unresolved', id) : graph.cell());
      for (const { id, init } of declarations) this.assign(id, init ? cellOf(init) : unset(id));
    }
    for (const { id } of file.find('TSDeclareFunction')) {
      if (id && !isFunction(bindingOf(id)?.declaration)) this.assign(id, graph.cell().unknown('unresolved', id));
    }
    for (const { left, right } of file.find('AssignmentExpression')) this.assign(left, cellOf(right));
    for (const loop of file.find('ForOfStatement')) {
      const target = loop.left.type === 'VariableDeclaration' ? loop.left.declarations[0]!.id : loop.left;
      this.assign(target, iterate(graph, loop, cellOf(loop.right)));
    }
    for (const { param } of file.find('CatchClause'))
      if (param) this.assign(param, graph.cell().unknown('unmodelled', param));
    for (const call of [...file.calls, ...file.find('NewExpression')]) cellOf(call);
    graph.model.link(graph, cellOf, file);
  }

  private assign(target: Node, source: Cell): void {
    const { graph, cellOf } = this;
    const pattern = unwrap(target);
    const type = annotationOf(pattern);
    const cell = type ? graph.cell().receive(source).receive(typeCell(this, type)) : source;
    if (pattern.type === 'Identifier') {
      if (bindingOf(pattern)) cellOf(pattern).receive(cell);
      if (pattern.optional) cellOf(pattern).add(NOTHING);
    } else if (isMember(pattern)) {
      const exported = commonJsCell(this, pattern);
      if (exported) exported.receive(cell);
      else write(graph, cellOf(pattern.object), keyOf(pattern), cell);
    } else if (pattern.type === 'AssignmentPattern') {
      const filled = graph.cell().receive(cellOf(pattern.right));
      this.assign(pattern.left, filled.receive(cell));
    } else if (pattern.type === 'RestElement') this.assign(pattern.argument, cell);
    else if (pattern.type === 'TSParameterProperty') this.linkParameterProperty(pattern, cell);
    else if (pattern.type === 'ObjectPattern') {
      graph.setCellOf(pattern, cell);
      for (const property of pattern.properties) {
        if (property.type === 'RestElement') this.assign(property, cell);
        else graph.setCellOf(property, this.assignProperty(property, cell));
      }
    } else if (pattern.type === 'ArrayPattern') {
      pattern.elements.forEach((element, i) => {
        if (element) this.assign(element, element.type === 'RestElement' ? cell : read(graph, cell, String(i)));
      });
    }
  }

  private assignProperty(property: t.ObjectProperty, object: Cell): Cell {
    const cell = read(this.graph, object, keyOf(property));
    this.assign(property.value, cell);
    return cell;
  }

  private linkParameterProperty(node: t.TSParameterProperty, source: Cell): void {
    const name = node.parameter.type === 'AssignmentPattern' ? node.parameter.left : node.parameter;
    const owner = closest(node, isClass);
    this.assign(node.parameter, source);
    if (owner && name.type === 'Identifier')
      write(this.graph, this.graph.slot(owner, 'this'), name.name, this.cellOf(name));
  }

  private linkFunction(fn: t.Function): void {
    const { graph, cellOf } = this;
    const result = graph.port(fn).receive(typeCell(this, annotationOf(fn)));
    for (const returned of returnedBy(fn)) result.receive(cellOf(returned));
    if (fn.generator && !compiledAsyncBody(parentOf(fn) ?? fn)) result.unknown('unmodelled', fn);
    for (const param of fn.params) this.assign(param, graph.port(param).unknown('caller', param));
    if ('id' in fn && fn.id) this.assign(fn.id, cellOf(fn));
  }

  private linkClass(node: t.Class): void {
    const { graph, cellOf } = this;
    const [self, instance] = [graph.holder({ kind: 'class', node }), graph.holder({ kind: 'instance', node })];
    const traits = graph.slot(node, 'traits');
    const selves = graph.slot(node, 'this').add(instance).receive(traits);
    if (node.id) this.assign(node.id, cellOf(node));
    for (const member of node.body.body) {
      const holder = 'static' in member && member.static ? self : instance;
      const type =
        member.type === 'ClassMethod' || member.type === 'TSDeclareMethod' ? undefined : annotationOf(member);
      graph
        .field(holder, keyOf(member) ?? ELEMENT)
        .receive(memberValue(this, member))
        .receive(typeCell(this, type));
    }
    if (!node.superClass) return;
    graph.slot(instance, 'bases').need(cellOf(node.superClass));
    cellOf(node.superClass).each(base => {
      const inherited = graph.model.inheritedFrom(graph, base, node);
      if (inherited) traits.add(inherited);
      else if (base.kind === 'import') graph.slot(instance, 'bases').unknown('library', node);
      if (base.kind === 'import' && isThirdParty(base.module, graph.model)) graph.slot(self, 'bases').add(base);
      if (base.kind !== 'class') return;
      graph.slot(self, 'bases').add(base);
      graph.slot(instance, 'bases').add(graph.holder({ kind: 'instance', node: base.node }));
      graph.slot(base.node, 'this').receive(selves);
      traits.receive(graph.slot(base.node, 'traits'));
    });
  }
}
