import type { Node } from '../../source/ast';
import type { Editor } from '../../source/editor';

/** v1's `RequestHandlerExtra` took type arguments, and the contexts that replace it take none. */
export function dropTypeArguments(edit: Editor, reference: Node | undefined, v2Name: string): void {
  const typeArguments = reference && 'typeParameters' in reference ? reference.typeParameters : undefined;
  if (typeArguments && v2Name.endsWith('Context')) edit.replace(typeArguments, '');
}
