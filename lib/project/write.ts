import fs from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import writeFileAtomic from 'write-file-atomic';
import { groupBy } from '../collections';
import { causeOf } from './disk-error';
import { whyNotWritable } from './read-source';

export interface FileChange {
  file: string;
  /** Absent for a new file. */
  before?: string;
  after: string;
}

export interface WriteFailure {
  file: string;
  reason: string;
}

const MANIFEST = /\/(package\.json|pnpm-workspace\.yaml|\.yarnrc\.yml)$/;
/** It comes with a write past the limit of file size. That write fails too, which has to be heard and undone. */
const TOO_LARGE = 'SIGXFSZ';
const HELD_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', TOO_LARGE] as const;
/** Files that are flushed together wait for the disk once. Each is open meanwhile, and macOS allows 256. */
const AT_ONCE = 64;

/** Writes every change or none, and returns the failures. */
export async function writeChanges(changes: FileChange[]): Promise<WriteFailure[]> {
  const refusals = changes.flatMap(change => {
    const reason = whyStale(change) ?? whyNotWritable(change.file);
    return reason ? [{ file: change.file, reason }] : [];
  });
  if (refusals.length > 0) return refusals;
  return withoutInterruption(() => writeOrRollBack(changes.toSorted((a, b) => turnOf(a) - turnOf(b))));
}

function whyStale({ file, before }: FileChange): string | undefined {
  try {
    const exists = fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
    if (before === undefined) return exists ? 'It already exists.' : undefined;
    if (!exists) return 'It was deleted during the run.';
    return fs.readFileSync(file).equals(Buffer.from(before)) ? undefined : 'It changed during the run.';
  } catch (error) {
    return `It cannot be read: ${causeOf(error)}.`;
  }
}

/** If the power fails midway, no file imports a helper that is missing, and v1 is still declared. */
function turnOf({ file, before }: FileChange): number {
  if (before === undefined) return 0;
  return MANIFEST.test(file) ? 2 : 1;
}

async function writeOrRollBack(changes: FileChange[]): Promise<WriteFailure[]> {
  const written: FileChange[] = [];
  const write = async (change: FileChange): Promise<WriteFailure[]> => {
    try {
      await replace(change.file, change.after);
      written.push(change);
      return [];
    } catch (error) {
      return [{ file: change.file, reason: `It cannot be written: ${causeOf(error)}.` }];
    }
  };
  for (const batch of batchesOf(changes)) {
    const failures = (await Promise.all(batch.map(write))).flat();
    if (failures.length === 0) continue;
    for (const change of written.reverse()) failures.push(...(await undo(change)));
    return failures;
  }
  return [];
}

function* batchesOf(changes: FileChange[]): Generator<FileChange[]> {
  for (const turn of groupBy(changes, turnOf).values()) {
    for (let start = 0; start < turn.length; start += AT_ONCE) yield turn.slice(start, start + AT_ONCE);
  }
}

async function undo({ file, before }: FileChange): Promise<WriteFailure[]> {
  try {
    if (before === undefined) fs.rmSync(file);
    else await replace(file, before);
    return [];
  } catch (error) {
    return [{ file, reason: `It was migrated and could not be put back: ${causeOf(error)}.` }];
  }
}

function replace(file: string, text: string): Promise<void> {
  // The library's own write overlooks a short count, which is how a full disk first shows. writeFileSync throws.
  return writeFileAtomic(file, '', { tmpfileCreated: temporary => fs.writeFileSync(temporary, text) });
}

/** Holds back Ctrl-C and its kin until `work` is done, then lets the signal take its course. */
async function withoutInterruption<T>(work: () => Promise<T>): Promise<T> {
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    if (signal !== TOO_LARGE) received = signal;
  };
  for (const signal of HELD_SIGNALS) process.on(signal, hold);
  try {
    return await work();
  } finally {
    // Signals arrive in the event loop's poll phase, and only two turns are sure to include one.
    await nextTurn();
    await nextTurn();
    for (const signal of HELD_SIGNALS) process.off(signal, hold);
    if (received && process.listenerCount(received) === 0) process.kill(process.pid, received);
  }
}
