import fs from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import writeFileAtomic from 'write-file-atomic';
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
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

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

function writeOrRollBack(changes: FileChange[]): WriteFailure[] {
  for (const [index, { file, after }] of changes.entries()) {
    try {
      replace(file, after);
    } catch (error) {
      const failure = { file, reason: `It cannot be written: ${causeOf(error)}.` };
      return [failure, ...changes.slice(0, index).reverse().flatMap(undo)];
    }
  }
  return [];
}

function undo({ file, before }: FileChange): WriteFailure[] {
  try {
    if (before === undefined) fs.rmSync(file);
    else replace(file, before);
    return [];
  } catch (error) {
    return [{ file, reason: `It was migrated and could not be put back: ${causeOf(error)}.` }];
  }
}

function replace(file: string, text: string): void {
  // The library's own write overlooks a short count, which is how a full disk first shows. writeFileSync throws.
  writeFileAtomic.sync(file, '', { tmpfileCreated: temporary => fs.writeFileSync(temporary, text) });
}

/** Holds back Ctrl-C and its kin until `work` is done, then lets the signal take its course. */
async function withoutInterruption<T>(work: () => T): Promise<T> {
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    received = signal;
  };
  for (const signal of INTERRUPTS) process.on(signal, hold);
  // write-file-atomic hooks a dozen signals for each file and lets go again, unless another hook stands.
  const release = onExit(() => {});
  try {
    return work();
  } finally {
    release();
    // Signals arrive in the event loop's poll phase, and only two turns are sure to include one.
    await nextTurn();
    await nextTurn();
    for (const signal of INTERRUPTS) process.off(signal, hold);
    if (received && process.listenerCount(received) === 0) process.kill(process.pid, received);
  }
}
