import type * as t from '@babel/types';
import { constructorOf } from '../../flow/calls';
import { annotationOf, contains, endOf, keyOf, startOf, type Node } from '../../source/ast';
import type { Editor } from '../../source/editor';
import type { FieldLift } from './field-lift';
import { printFirstBuild } from './first-build';
import { MovedCode, runsOf, textAt, vacate } from './moved-code';
import { FACTORY_NAMES, printReturn, returnTypeOf } from './write-factory';

/** The first candidate that the file does not use as a property or a member of a class. */
export function freeKey({ file }: Pick<Editor, 'file'>, ...candidates: [string, ...string[]]): string {
  const members = file.find('ClassBody').flatMap(({ body }): Node[] => body);
  const taken = new Set([...file.members, ...members].map(keyOf));
  let key = candidates.find(candidate => !taken.has(candidate));
  for (let n = 2; key === undefined || taken.has(key); n++) key = `${candidates[0]}${n}`;
  return key;
}

/** Writes the method above the one that connects, and returns its name. The caller rewrites `lift.outside`. */
export function writeFactoryMethod(edit: Editor, lift: FieldLift): string {
  const { file, style } = edit;
  const { connecting, creation, key } = lift;
  const isHidden = key.startsWith('#');
  const name = isHidden ? freeKey(edit, '#createServer') : freeKey(edit, ...FACTORY_NAMES);
  const outer = file.indentOf(connecting);
  const indent = outer + style.indent;
  const code = new MovedCode(edit, []);
  for (const read of lift.fieldReads) code.rewrite(read.use, `this.${read.key}`);
  const isInitializer = lift.pieces[0] === creation;
  const runs = runsOf(lift.pieces.slice(isInitializer ? 1 : 0));
  const assignment = isInitializer ? [`${indent}this.${key} = ${textAt(creation, indent)}${style.semicolon}`] : [];
  const body = [...assignment, ...(runs.length > 0 ? [code.lines(runs, indent)] : [])].join('\n');

  const modifiers = (file.isTypeScript && !isHidden ? 'private ' : '') + (lift.isAsync ? 'async ' : '');
  const start = file.lineStart(startOf(file.commentsAbove(connecting)[0] ?? connecting));
  const gap = file.text.endsWith('\n\n', start) ? '\n' : '';
  const head = `${modifiers}${name}()${returnTypeOf(edit, creation, lift.isAsync)} {`;
  const method = [outer + head, body, printReturn(edit, body, indent, `this.${key}`), `${outer}}`].join('\n');
  // Text put in front of a range survives the removal of the lines above it.
  edit.overwrite(start, start + 1, `${method}\n${gap}${file.text[start]}`);

  const constructor = emptiedConstructor(edit, lift);
  const firstBuild = lift.needsFirstBuild ? printFirstBuild(edit, `${lift.isAsync ? 'await ' : ''}this.${name}()`) : [];
  if (constructor?.params.length === 0 && !constructor.accessibility) edit.removeStatement(constructor);
  else if (constructor) edit.overwrite(startOf(constructor.body), endOf(constructor.body), '{}');
  for (const run of runs)
    if (!constructor || run.start > endOf(constructor) || run.end < startOf(constructor))
      vacate(edit, code, run, run === runs.at(-1) ? firstBuild : []);
  declareEmpty(edit, lift, isInitializer);
  return name;
}

/** Writes an arrow function where the set-up ends, and returns its name. The caller rewrites `lift.outside`. */
export function writeFactoryInPlace(edit: Editor, { pieces, key, isAsync, needsFirstBuild }: FieldLift): string {
  const { file, style } = edit;
  const name = edit.freeName(...FACTORY_NAMES);
  const outer = file.indentOf(pieces[0]!);
  const indent = outer + style.indent;
  const code = new MovedCode(edit, []);
  const runs = runsOf(pieces);
  const body = code.lines(runs, indent);
  const head = `const ${name} = ${isAsync ? 'async ' : ''}() => {`;
  const fn = [head, body, printReturn(edit, body, indent, `this.${key}`), `${outer}}${style.semicolon}`].join('\n');
  const firstBuild = needsFirstBuild ? printFirstBuild(edit, `${isAsync ? 'await ' : ''}${name}()`) : [];
  for (const run of runs) vacate(edit, code, run, run === runs.at(-1) ? [fn, ...firstBuild] : []);
  return name;
}

function emptiedConstructor(
  { file }: Editor,
  { owner, pieces, needsFirstBuild }: FieldLift,
): t.ClassMethod | undefined {
  const constructor = constructorOf(owner);
  if (!constructor || (needsFirstBuild && contains(constructor, pieces.at(-1)!))) return undefined;
  const { body } = constructor.body;
  const moving = body.flatMap(statement => file.commentsIn(statement));
  const hasComments = file.commentsIn(constructor).length + file.commentsAbove(constructor).length > moving.length;
  return body.length > 0 && !hasComments && body.every(statement => pieces.includes(statement))
    ? constructor
    : undefined;
}

/** `private readonly server = new Server()` becomes `private server!: Server`. */
export function declareEmpty(
  edit: Editor,
  { property, creation }: Pick<FieldLift, 'property' | 'creation'>,
  isInitializer: boolean,
): void {
  const { file } = edit;
  if (property?.type !== 'ClassProperty' && property?.type !== 'ClassPrivateProperty') return;
  const { key, typeAnnotation } = property;
  const declarationEnd = endOf(typeAnnotation ?? key);
  const modifiers = file.text.slice(startOf(property), startOf(key));
  if (property.readonly) edit.overwrite(startOf(property), startOf(key), modifiers.replace(/\breadonly\s+/, ''));
  const isAsserted =
    (property.value && !isInitializer) ||
    property.optional ||
    property.definite ||
    ('declare' in property && property.declare);
  const needsType = file.isTypeScript && !annotationOf(property) && creation.type === 'NewExpression';
  const suffix = (file.isTypeScript && !isAsserted ? '!' : '') + (needsType ? `: ${file.textOf(creation.callee)}` : '');
  edit.insertAt(endOf(key), suffix);
  if (!isInitializer) return;
  edit.replaceRange(declarationEnd, startOf(creation), '');
  edit.overwrite(startOf(creation), endOf(creation), '');
}
