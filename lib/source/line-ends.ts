import { diffArrays } from 'diff';
import { groupBy } from '../collections';

const BOM = '\uFEFF';

/** The text that transforms work on: no BOM, and LF line ends. */
export function normalize(saved: string): string {
  return (saved.startsWith(BOM) ? saved.slice(1) : saved).replace(/\r\n?/g, '\n');
}

/** Gives migrated text the BOM and line ends of the saved file. Where those are mixed, each old line keeps its own. */
export function restore(migrated: string, saved: string): string {
  const bom = saved.startsWith(BOM) ? BOM : '';
  if (!saved.includes('\r')) return bom + migrated;
  const endings = saved.match(/\r\n?|\n/g) ?? [];
  const [commonest = []] = [...groupBy(endings, ending => ending).values()].sort((a, b) => b.length - a.length);
  const usual = commonest[0] ?? '\n';
  if (commonest.length === endings.length) return bom + migrated.replaceAll('\n', usual);

  let oldLine = 0;
  const kept = diffArrays(normalize(saved).split('\n'), migrated.split('\n')).flatMap(({ added, removed, value }) => {
    if (added) return value.map(() => usual);
    oldLine += value.length;
    return removed ? [] : value.map((_, i) => endings[oldLine - value.length + i] ?? usual);
  });
  let line = 0;
  return bom + migrated.replaceAll('\n', () => kept[line++] ?? usual);
}
