import type * as t from '@babel/types';
import { descendantsOf, endOf, isBlock, parentOf, startOf, unwrap, wrapped, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { FileEdit } from '../../transform/file-edit';
import { nameOfContext, passContext } from '../context';
import { promisedType } from './askers';
import type { Step } from './plan';
import type { Question } from './questions';

const LINE_WIDTH = 80;

/** Writes the steps of one function. */
export class StepWriter {
  private readonly taken: Set<string>;

  constructor(
    private readonly edit: FileEdit,
    private readonly fn: t.Function,
  ) {
    const variables = descendantsOf(fn).filter(node => 'binding' in node);
    this.taken = new Set(variables.map(node => (node as t.Identifier).name));
  }

  private newName(base: string): string {
    let name = base;
    for (let n = 2; this.taken.has(name); n++) name = `${base}${n}`;
    this.taken.add(name);
    return name;
  }

  widenReturnType(): void {
    const { edit } = this;
    const type = promisedType(this.fn);
    if (!type || /InputRequiredResult\b|^(any|unknown)$/.test(edit.file.textOf(type))) return;
    edit.insertAt(endOf(type), ` | ${edit.sdk('InputRequiredResult', 'type', 'server')}`);
  }

  write(step: Step): void {
    const { edit } = this;
    const { call, value, statement, question, needsContext, source } = step;
    const { semicolon } = edit.style;
    const indent = edit.file.indentOf(statement);
    if (needsContext) passContext(edit, call, needsContext, source);
    const lines: string[] = [];
    const asking = question && this.printAsking(step, question, lines);
    const check = (name: string): string =>
      `if (${edit.sdk('isInputRequiredResult', 'value', 'server')}(${name})) return ${name}${semicolon}`;

    const kept = keptIn(value);
    if (kept || parentOf(value)?.type === 'ReturnStatement') {
      if (asking)
        edit.replace(value, asking(edit.file.text.slice(edit.file.lineStart(startOf(value)), startOf(value))));
      if (kept && !isChecked(edit, statement, kept))
        edit.insertAt(this.endOfLine(statement), `\n${indent}${check(kept)}`);
    } else {
      const name = this.newName('answer');
      const start = `const ${name} = `;
      lines.push(start + (asking?.(indent + start) ?? edit.textOf(value)) + semicolon);
      const parent = parentOf(value)!;
      if (parent === statement && parent.type === 'ExpressionStatement') {
        edit.replace(statement, [...lines, check(name)].join(`\n${indent}`));
        return;
      }
      lines.push(check(name));
      const replaced = parent.type === 'ParenthesizedExpression' ? parent : value;
      edit.overwrite(startOf(replaced), endOf(replaced), name);
    }
    if (lines.length > 0) edit.insertAt(startOf(statement), lines.map(line => `${line}\n${indent}`).join(''));
  }

  /** A comment at the end of the line stays with its statement. */
  private endOfLine(statement: Node): number {
    const { file } = this.edit;
    const end = file.lineEnd(endOf(statement));
    return /^\s*\/\//.test(file.text.slice(endOf(statement), end)) ? end : endOf(statement);
  }

  /** The choice between the eras, given what stands before it on its line. */
  private printAsking(
    { value, statement, source }: Step,
    question: Question,
    lines: string[],
  ): (lead: string) => string {
    const { edit } = this;
    const context = nameOfContext(source);
    const params = this.nameParams(question, statement, lines);
    const helper = edit.helper(question.kind.helper);
    const test = [context, 'mcpReq', 'envelope'].join(source.isOptional ? '?.' : '.');
    const branches = [`? ${helper}(${[`${context}.mcpReq`, ...params].join(', ')})`, `: ${edit.textOf(value)}`];
    const below = `\n${edit.file.indentOf(statement)}${edit.style.indent}`;
    return lead => {
      const oneLine = [test, ...branches].join(' ');
      return lead.length + oneLine.length < LINE_WIDTH ? oneLine : [test, ...branches].join(below);
    };
  }

  /** Both eras take the parameters, so a literal moves to a constant. */
  private nameParams({ kind, params }: Question, statement: Node, lines: string[]): string[] {
    const { edit } = this;
    if (!params || !kind.params) return [];
    if (unwrap(params).type === 'Identifier') return [edit.textOf(params)];
    const { file } = edit;
    const name = this.newName(kind.params.name);
    const type = file.isTypeScript ? `: ${edit.sdk(kind.params.type, 'type', 'server')}` : '';
    edit.reindent(startOf(params), endOf(params), file.indentOf(params), file.indentOf(statement));
    lines.push(`const ${name}${type} = ${edit.textOf(params)}${edit.style.semicolon}`);
    edit.overwrite(startOf(params), endOf(params), name);
    return [name];
  }
}

/** The constant that the statement declares for the value, and nothing else. */
function keptIn(value: Node): string | undefined {
  const declarator = parentOf(value);
  if (declarator?.type !== 'VariableDeclarator' || declarator.id.type !== 'Identifier') return undefined;
  const isPlain = wrapped(value) === value && !declarator.id.typeAnnotation && !bindingOf(declarator.id)?.writes.length;
  return isPlain ? declarator.id.name : undefined;
}

function isChecked({ file }: FileEdit, statement: Node, name: string): boolean {
  const block = parentOf(statement);
  const next = isBlock(block) ? block.body[block.body.indexOf(statement as t.Statement) + 1] : undefined;
  return next?.type === 'IfStatement' && file.textOf(next.test) === `isInputRequiredResult(${name})`;
}
