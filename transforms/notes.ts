import { isInTest, runtimeFiles, type Analysis } from '../lib/analysis/analysis';
import { authNotesIn } from '../lib/analysis/notes/auth';
import { deprecationNotes } from '../lib/analysis/notes/deprecated';
import { lostLoggingNotes, stdoutNotes } from '../lib/analysis/notes/output';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import type { Observation } from '../lib/rules/observation';

function findNotes(analysis: Analysis): Observation[] {
  const notes = [
    ...runtimeFiles(analysis).flatMap(file => authNotesIn(analysis.flow, file)),
    ...lostLoggingNotes(analysis),
    ...deprecationNotes(analysis),
    ...stdoutNotes(analysis),
  ];
  return notes.filter(({ node }) => !isInTest(analysis, node));
}

export const transform: Transform = {
  id: 'notes',
  purpose: 'Reports auth changes, lost logging, deprecated features and writes to stdout',
  rules: ['auth', 'logging', 'deprecated', 'stdout'],
  passes: [],
  inspect: findNotes,
};

export default standalone(transform);
