import { ancestorsOf, startOf, type Node } from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { EXPECT_ERROR, dropDirectives } from '../../source/type-directives';
import type { FileEdit } from '../../transform/file-edit';

/**
 * An error expected where a v1 module is named came from its path or its format. The v2 packages resolve under every
 * setting, as ESM and as CommonJS, so the directive would itself become an error.
 */
export function dropExpectedError(edit: FileEdit, source: Node): void {
  const lineStart = edit.file.lineStart(startOf(source));
  const onItsLine = [source, ...ancestorsOf(source)].filter(node => startOf(node) >= lineStart);
  const first = onItsLine.find(node => node.type !== 'Program' && fileOf(node).startsLine(node));
  if (first) dropDirectives(edit, first, EXPECT_ERROR);
}
