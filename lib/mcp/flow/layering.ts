import { isHelperSpecifier } from '../../helper/name';
import { moduleReferencesOf } from '../../sdk/module-references';
import { isZodSpecifier, parseSpecifier } from '../../sdk/specifier';
import { perFile, type SourceFile } from '../../source/source-file';

/** A server or a context that comes from elsewhere. */
const CUE = /\.(tool|prompt|resource|register(Tool|Prompt|Resource))\(|\bextra\b|\.mcpReq\b|\bShapeOutput\b/;
/** The SDK can come through a barrel. */
const SERVES = /\bnew \w+ServerTransport\b/;

const layerOf = perFile((file): number => {
  const specifiers = moduleReferencesOf(file).map(({ specifier }) => specifier);
  const modules = specifiers.flatMap(specifier => parseSpecifier(specifier)?.module ?? []);
  if (modules.some(module => module.startsWith('client'))) return 3;
  if (modules.length > 0 || specifiers.some(isHelperSpecifier) || SERVES.test(file.text)) return 2;
  return Number(specifiers.some(isZodSpecifier) || CUE.test(file.text));
});

/**
 * The files by how likely a pass is to change them, least first. A wrong guess costs only time. It goes by nothing but
 * the code, so that a second run links the same graph, and meets values in the same order.
 */
export function inLayers(files: SourceFile[]): SourceFile[][] {
  const layers: SourceFile[][] = [[], [], [], []];
  for (const file of files) layers[layerOf(file)]!.push(file);
  return layers;
}
