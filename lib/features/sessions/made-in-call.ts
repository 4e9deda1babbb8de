// The flow has one value for all that a place makes. So where both set-up and handlers call a function, what it makes for a
// handler looks like the session's. But what has only passed through variables and parameters of calls that are still
// running was made by those calls.
import type * as t from '@babel/types';
import { isHolder, type Value } from '../../flow/values';
import { isInTest, type Analysis } from '../../mcp/analysis';
import { isLocalTo } from '../../mcp/local-changes';
import { isInvocation, runsIn, type Runnable } from '../../mcp/reach';
import {
  isFunction,
  isMember,
  methodName,
  parametersOf,
  parentOf,
  returnedBy,
  unwrapAwait,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { operandsOf } from './parts';

/** What the flow alone says of a session's values. */
interface OwnValues {
  isOwn(node: Node): boolean;
  isOwnValue(value: Value): boolean;
  exposes(node: Node, isMadeInCall: (part: Node) => boolean): boolean;
}

/** Answers one question, since it takes what it is still asking about to be true. */
export class MadeInCall {
  private readonly answers = new Map<Node, boolean>();

  constructor(
    private readonly analysis: Analysis,
    private readonly values: OwnValues,
    private readonly later: Set<Runnable>,
  ) {}

  /** Whether a handler's call made the value itself. It may still hold something of the session. */
  readonly has = (expression: Node): boolean => {
    const node = unwrapAwait(expression);
    const { answers } = this;
    if (answers.has(node)) return answers.get(node)!;
    const before = answers.size;
    answers.set(node, true);
    if (this.find(node)) return true;
    // What was found meanwhile may rest on this.
    for (const [other, answer] of [...answers].slice(before)) if (answer) answers.delete(other);
    answers.set(node, false);
    return false;
  };

  private find(node: Node): boolean {
    if (/^(Object|Array)Expression$/.test(node.type)) return !this.spreadsOwn(node);
    if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].every(this.isNew);
    if (node.type === 'LogicalExpression') return [node.left, node.right].every(this.isNew);
    if (isMember(node)) return this.isDerived(node, [node.object]);
    const isMadeHere = (value: Value): boolean => isHolder(value) && value.node === node;
    if (node.type === 'NewExpression' && this.analysis.flow.isOnly(node, isMadeHere)) return true;
    if (isInvocation(node)) {
      const callees = node.type === 'NewExpression' ? [] : this.analysis.flow.allFunctionsOf(node.callee);
      if (!Array.isArray(callees) || callees.length === 0)
        return (
          this.analysis.flow.functionsOf(node.callee).length === 0 &&
          this.isDerived(node, [node.callee, ...operandsOf(node)])
        );
      return callees.every(fn => !fn.generator && returnedBy(fn).every(this.isNew));
    }
    const variable = bindingOf(node);
    return !!variable && isLocalTo(variable, node) && this.holdsOnlyNew(variable, node);
  }

  private readonly isNew = (node: Node): boolean => !this.values.isOwn(node) || this.has(node);

  private spreadsOwn(node: Node): boolean {
    const parts: (Node | null)[] = 'properties' in node ? node.properties : 'elements' in node ? node.elements : [];
    return parts.some(part => part?.type === 'SpreadElement' && !this.isNew(part.argument));
  }

  /** Read or computed from what leads to nothing of the session, and with no value that came another way. */
  private isDerived(node: Node, inputs: Node[]): boolean {
    const { flow } = this.analysis;
    const isOlder = (value: Value): boolean =>
      this.values.isOwnValue(value) && !(isHolder(value) && value.node === node);
    const traces = [node, ...inputs.filter(this.has).flatMap(input => flow.tracesOf(input))];
    return (
      !flow.knownValuesOf(node).some(isOlder) &&
      flow.tracesOf(node).every(source => traces.includes(source)) &&
      !inputs.some(input => this.values.exposes(input, this.has))
    );
  }

  private holdsOnlyNew(variable: Binding, use: Node): boolean {
    const { declaration, identifier, writes } = variable;
    const isSetAnew = (write: Node): boolean =>
      write.type === 'AssignmentExpression' &&
      bindingOf(write.left) === variable &&
      isLocalTo(variable, write) &&
      this.isNew(write.right);
    if (!writes.every(isSetAnew)) return false;
    if (variable.kind === 'param') return isFunction(variable.scope) && this.isPassedNew(variable.scope, identifier);
    if (declaration.type !== 'VariableDeclarator') return false;
    const loop = parentOf(parentOf(declaration)!);
    if (loop?.type === 'ForOfStatement' && loop.left === parentOf(declaration))
      return this.isDerived(use, [loop.right]);
    const { id, init } = declaration;
    return !init || (id === identifier ? this.isNew(init) : this.isDerived(use, [init]));
  }

  private isPassedNew(fn: t.Function, identifier: Node): boolean {
    const { analysis, later } = this;
    const { flow } = analysis;
    const isIt = (parameter: Node): boolean =>
      parameter === identifier || (parameter.type === 'AssignmentPattern' && parameter.left === identifier);
    const parameters = parametersOf(fn);
    const position = parameters.findIndex(isIt);
    const parameter = parameters[position];
    if (!parameter || (parameter.type === 'AssignmentPattern' && !this.isNew(parameter.right))) return false;
    if (flow.unknownsOf(identifier).some(({ node, cause }) => cause === 'entangled' || node === parameter))
      return false;
    const passesNew = (call: Node): boolean => {
      if (!isInvocation(call) || /^(call|apply)$/.test(methodName(call) ?? '')) return false;
      const given = call.arguments.slice(0, position + 1);
      if (!flow.functionsOf(call.callee).includes(fn) || given.some(({ type }) => type === 'SpreadElement'))
        return false;
      return given.length <= position || this.isNew(given[position]!);
    };
    const calls = flow.callersOf(fn).filter(call => runsIn(later, call) && !isInTest(analysis, call));
    return calls.length > 0 && calls.every(passesNew);
  }
}
