// Ways to write the same code differently, for the property tests.
import { endOf, isCall, methodName, parentOf, startOf, walk, type Node } from '../lib/source/ast';
import { bindingOf, isExported } from '../lib/source/bindings';
import { Editor } from '../lib/source/editor';
import { SourceFile } from '../lib/source/source-file';

type Variation = (edit: Editor) => void;

export function vary(name: string, text: string, variation: Variation): string {
  const edit = new Editor(new SourceFile(name, text));
  variation(edit);
  return edit.toString();
}

export const withQuotes =
  (quote: string): Variation =>
  edit => {
    for (const node of edit.file.find('StringLiteral')) {
      const inner = edit.file.textOf(node).slice(1, -1);
      if (!/['"]/.test(inner)) edit.replace(node, quote + inner + quote);
    }
  };

export const withoutSemicolons: Variation = edit => {
  const { file } = edit;
  const statements = file.find('BlockStatement', 'Program').flatMap(block => [...block.directives, ...block.body]);
  for (const end of [...statements, ...file.find('ClassProperty')].map(endOf)) {
    const isOptional =
      file.text[end - 1] === ';' &&
      /^[ \t]*(\/\/.*)?\n(\s|\/\/.*\n|\/\*[^]*?\*\/)*([\w}#]|$)/.test(file.text.slice(end));
    if (isOptional) edit.overwrite(end - 1, end, '');
  }
};

/** Tabs for pairs of spaces, except inside templates. */
export const withTabs: Variation = edit => {
  const templates = edit.file.find('TemplateElement');
  for (const { 0: spaces, index } of edit.file.text.matchAll(/(?<=^\t*)( {2})+/gm)) {
    const isText = templates.some(node => startOf(node) < index && index < endOf(node));
    if (!isText) edit.overwrite(index, index + spaces.length, '\t'.repeat(spaces.length / 2));
  }
};

const SDK_METHOD = /^(tool|prompt|resource|register\w+|set\w+Handler|handleRequest|callTool|request|close)$/;

/** Comments at every `nth` statement, and argument of the SDK's methods. */
export const withComments =
  (nth: number): Variation =>
  edit => {
    const { file } = edit;
    // A block that would go for being empty stays if it has a comment, which is a difference of another kind.
    const couldEmpty = (node: Node) => /TryStatement|ClassMethod/.test(parentOf(parentOf(node)!)?.type ?? '');
    const statements = file
      .find('ExpressionStatement', 'ReturnStatement')
      .filter(node => file.startsLine(node) && !couldEmpty(node));
    const args = file.calls.filter(call => SDK_METHOD.test(methodName(call) ?? '')).flatMap(call => call.arguments);
    [...statements, ...args].forEach((node, i) => {
      if (i % nth !== 0) return;
      edit.wrap(node, isCall(parentOf(node)) ? `/* note ${i} */ ` : `// note ${i}\n${file.indentOf(node)}`);
    });
  };

/** Gives each constant and function that no other file sees a prefix. */
export const withOtherNames: Variation = edit => {
  for (const binding of edit.file.bindings) {
    const { declaration, identifier, kind, name } = binding;
    const isOwn = (kind === 'const' || kind === 'hoisted') && 'id' in declaration && declaration.id === identifier;
    if (isOwn && !isExported(binding)) edit.renameBinding(binding, `é_${name}`);
  }
};

/** What the code says, whatever its layout, comments and choice of local names. */
export function meaningOf(name: string, text: string): string[] {
  const bindings: unknown[] = [];
  const parts: string[] = [];
  walk(new SourceFile(name, text).program, node => {
    const binding = node.type === 'Identifier' && bindingOf(node);
    if (binding && !bindings.includes(binding)) bindings.push(binding);
    const { name, value, operator } = node as { name?: string; value?: { raw?: string }; operator?: string };
    const detail = binding
      ? bindings.indexOf(binding)
      : (name ?? operator ?? (typeof value === 'object' ? value?.raw : value));
    parts.push(`${node.type} ${detail ?? ''}`);
  });
  return parts;
}
