import { groupBy, unique } from '../../collections';
import { methodName, parentOf, statementOf } from '../../source/ast';
import type { Pass } from '../../transform/transform';
import { moveSource, renameReads } from './exports';
import { planMerge } from './merge';
import { moduleMocksIn, type ModuleMock } from './module-mocks';

/** The mocks that are in force together: hoisted ones, or those of one block unless it mocks a module again. */
function setsOf(mocks: ModuleMock[]): ModuleMock[][] {
  const blocks = groupBy(mocks, ({ call }) => parentOf(statementOf(call)));
  return [...blocks.values()].flatMap(block => {
    const isHoisted = block.every(({ call }) => methodName(call) === 'mock');
    const repeats = unique(block.map(({ sdk }) => sdk.module)).length < block.length;
    return repeats && !isHoisted ? block.map(mock => [mock]) : [block];
  });
}

export const moveLoads: Pass = (edit, analysis) => {
  for (const mock of moduleMocksIn(analysis, edit.file).filter(({ sdk, replaces }) => sdk.isV1 && !replaces)) {
    moveSource(edit, mock);
    renameReads(edit, mock, mock.call);
  }
};

export const moveMocks: Pass = (edit, analysis) => {
  const mocks = moduleMocksIn(analysis, edit.file).filter(({ replaces }) => replaces);
  for (const ofEntry of groupBy(mocks, ({ entry }) => entry).values()) {
    const sets = setsOf(ofEntry);
    // Two sets for different v1 modules did not get in each other's way, and now the later would undo the earlier.
    const modules = sets.map(set =>
      unique(set.map(({ sdk }) => sdk.module))
        .sort()
        .join(),
    );
    if (unique(modules).length > 1) continue;
    // Mocks that already name the same v2 module are what the official codemod leaves.
    const pending = sets.filter(set => set.length > 1 || set.some(({ sdk }) => sdk.isV1));
    const merges = pending.map(set => planMerge(analysis, edit, set));
    if (merges.every(merge => merge !== undefined)) for (const merge of merges) merge();
  }
};
