import { diffArrays } from 'diff';

const BOM = '\uFEFF';

/** The text that transforms work on: no BOM, and LF line ends. */
export function normalize(saved: string): string {
  return (saved.startsWith(BOM) ? saved.slice(1) : saved).replaceAll('\r\n', '\n');
}

/** Gives migrated text the BOM and line ends of the saved file. Where those are mixed, each old line keeps its own. */
export function restore(migrated: string, saved: string): string {
  const bom = saved.startsWith(BOM) ? BOM : '';
  const endings = saved.match(/\r?\n/g) ?? [];
  const crlfCount = endings.filter(ending => ending === '\r\n').length;
  const usual = crlfCount * 2 > endings.length ? '\r\n' : '\n';
  if (crlfCount === 0 || crlfCount === endings.length) return bom + migrated.replaceAll('\n', usual);

  let oldLine = 0;
  const kept = diffArrays(normalize(saved).split('\n'), migrated.split('\n')).flatMap(({ added, removed, value }) => {
    if (added) return value.map(() => usual);
    oldLine += value.length;
    return removed ? [] : value.map((_, i) => endings[oldLine - value.length + i] ?? usual);
  });
  let line = 0;
  return bom + migrated.replaceAll('\n', () => kept[line++] ?? usual);
}
