import type * as t from '@babel/types';
import { descendantsOf, endOf, isBlock, parentOf, startOf, unwrap, wrapped, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { Style } from '../../source/style';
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
    private readonly helperName: (name: string) => string,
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
    const newLine = `\n${edit.file.indentOf(statement)}`;
    if (needsContext) passContext(edit, call, needsContext, source);
    const params = question && this.moveParams(question, statement);
    const valueAfter = (lead: string): string =>
      question ? this.printChoice(step, question, params?.name, lead) : edit.textOf(value);
    const check = (name: string): string =>
      `if (${edit.sdk('isInputRequiredResult', 'value', 'server')}(${name})) return ${name}${semicolon}`;
    const above = params?.declaration ? [params.declaration] : [];
    const parent = parentOf(value)!;
    const kept = keptIn(value);

    if (kept || parent.type === 'ReturnStatement') {
      const text = valueAfter(edit.file.text.slice(startOf(statement), startOf(value)));
      edit.insertAt(startOf(statement), above.map(line => line + newLine).join(''));
      this.swap(value, text);
      if (kept && !isChecked(edit, statement, kept)) edit.insertAt(this.endOfLine(statement), newLine + check(kept));
      return;
    }
    const name = this.newName('answer');
    above.push(`const ${name} = ${valueAfter(`const ${name} = `)}`);
    if (parent.type === 'ExpressionStatement') {
      this.swap(value, above.join(newLine));
      return edit.insertAt(this.endOfLine(statement), newLine + check(name));
    }
    edit.insertAt(startOf(statement), above.join(newLine) + semicolon + newLine + check(name) + newLine);
    const isBare = parent.type === 'ParenthesizedExpression' && edit.file.commentsIn(parent).length === 0;
    this.swap(isBare ? parent : value, name);
  }

  /** Replaces a node whose text, with its comments and edits, has been copied elsewhere. */
  private swap(node: Node, text: string): void {
    this.edit.overwrite(startOf(node), endOf(node), '');
    this.edit.insertAt(startOf(node), text);
  }

  /** A comment at the end of the line stays with its statement. */
  private endOfLine(statement: Node): number {
    const { file } = this.edit;
    const end = file.lineEnd(endOf(statement));
    return /^\s*\/\//.test(file.text.slice(endOf(statement), end)) ? end : endOf(statement);
  }

  /** The choice between the eras. `lead` is what its statement has before it. */
  private printChoice({ value, statement, source }: Step, { kind }: Question, params = '', lead: string): string {
    const { edit } = this;
    const context = nameOfContext(source);
    const indent = edit.file.indentOf(statement);
    const parts = [
      [context, 'mcpReq', 'envelope'].join(source.isOptional ? '?.' : '.'),
      `? ${this.helperName(kind.helper)}(${context}.mcpReq${params && `, ${params}`})`,
      `: ${joinLines(edit.textOf(value), edit.style)}`,
    ];
    const fits = (indent + lead + parts.join(' ')).length < LINE_WIDTH;
    return parts.join(fits ? ' ' : `\n${indent}${edit.style.indent}`);
  }

  /** Both eras take the parameters, so a literal moves to a constant. */
  private moveParams({ kind, params }: Question, statement: Node): { name: string; declaration?: string } | undefined {
    const { edit } = this;
    if (!params || !kind.params) return undefined;
    if (unwrap(params).type === 'Identifier') return { name: edit.textOf(params) };
    const { file } = edit;
    const name = this.newName(kind.params.name);
    const type = file.isTypeScript ? `: ${edit.sdk(kind.params.type, 'type', 'server')}` : '';
    edit.reindent(startOf(params), endOf(params), file.indentOf(params), file.indentOf(statement));
    const declaration = `const ${name}${type} = ${edit.textOf(params)}${edit.style.semicolon}`;
    this.swap(params, name);
    return { name, declaration };
  }
}

/** A call has no more need of several lines once its parameters have moved out. */
function joinLines(call: string, { pad }: Style): string {
  if (/\/[/*]|`/.test(call)) return call;
  return call
    .replace(/\{\n\s*/g, `{${pad}`)
    .replace(/,?\n\s*\}/g, `${pad}}`)
    .replace(/(?<=\()\n\s*|,?\n\s*(?=[).])/g, '')
    .replace(/\n\s*/g, ' ');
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
