import { emitHelper } from '../lib/helper/emit';
import type { Style } from '../lib/source/style';

export const PLAIN_STYLE: Style = { quote: 'single', semicolon: ';', indent: '  ', pad: ' ', trailingComma: ',' };
export const OTHER_STYLE: Style = { quote: 'double', semicolon: '', indent: '\t', pad: '', trailingComma: '' };

export function helperFile(names: string[], path = 'mcp-compat.ts', style = PLAIN_STYLE, existing?: string): string {
  return emitHelper({ names, path, usesRequire: path.endsWith('.cjs'), style, existing });
}
