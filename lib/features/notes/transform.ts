import { isInTest, runtimeFiles, type Analysis } from '../../mcp/analysis';
import type { Observation } from '../../rules/observation';
import type { Transform } from '../../transform/transform';
import { authNotesIn } from './auth';
import { deprecationNotes } from './deprecated';
import { lostLoggingNotes } from './lost-logging';
import { AUTH, LOGGING, DEPRECATED } from './rules';
import { STDOUT } from './stdout';

function findNotes(analysis: Analysis): Observation[] {
  const notes = [
    ...runtimeFiles(analysis).flatMap(file => authNotesIn(analysis.flow, file)),
    ...lostLoggingNotes(analysis),
    ...deprecationNotes(analysis),
  ];
  return notes.filter(({ node }) => !isInTest(analysis, node));
}

export const transform = {
  id: 'notes',
  purpose: 'Reports auth changes, lost logging, deprecated features and writes to stdout',
  rules: [AUTH, LOGGING, DEPRECATED, STDOUT],
  passes: [],
  inspect: findNotes,
} satisfies Transform;
