import { intersects, validRange } from 'semver';
import type { Edits } from './edits';
import type { Package } from './packages';
import { MINIMUM_NODE } from './sdk-packages';

const PATH = ['engines', 'node'];

export function raiseNodeEngine(edits: Edits, pkg: Package): void {
  const document = edits.open(pkg.file);
  const range = document.getString(PATH);
  if (range === undefined || (validRange(range) ?? '*') === '*' || !admitsOldNode(range)) return;

  const alternatives = range
    .split('||')
    .map(alternative => alternative.trim())
    .filter(alternative => intersects(alternative, `>=${MINIMUM_NODE}`))
    .map(alternative => (admitsOldNode(alternative) ? withRaisedStart(alternative) : alternative));
  const raised = alternatives.join(' || ') || `>=${MINIMUM_NODE}`;
  document.set(PATH, raised);
  edits.note(
    { file: pkg.file, path: PATH },
    `engines.node went from "${range}" to "${raised}", because the v2 packages need Node ${MINIMUM_NODE}.`,
  );
}

function admitsOldNode(range: string): boolean {
  return intersects(range, `<${MINIMUM_NODE}`);
}

/** `>=18.17.0 <23` becomes `>=20.0.0 <23`: the upper bound and the number of digits stay. */
function withRaisedStart(range: string): string {
  const start = /^(?:>=?\s*)?v?\d+((?:\.[\dx*]+)*)/.exec(range);
  if (!start) return `>=${MINIMUM_NODE} ${range}`;
  const version = MINIMUM_NODE + (start[1] ?? '').replaceAll(/[\dx*]+/g, '0');
  return (range.startsWith('>') ? `>=${version}` : version) + range.slice(start[0].length);
}
