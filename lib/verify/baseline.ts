import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { UsageError } from '../usage-error';
import { ERAS } from './eras';
import { readJsonFile } from './json-file';
import type { Redact } from './redact';
import { redactSnapshot, snapshotSchema } from './snapshot';

const FORMAT = 'mcp-v2-transforms/verify-baseline';
const VERSION = 1;

/** The part that every version keeps, so that a newer file can be told from a broken one. */
const envelopeSchema = z.object({ format: z.literal(FORMAT), version: z.int().positive() });

const baselineSchema = envelopeSchema.extend({
  version: z.literal(VERSION),
  eras: z.partialRecord(z.enum(ERAS), snapshotSchema).refine(eras => Object.keys(eras).length > 0, 'no era is saved'),
});

export type Baseline = z.infer<typeof baselineSchema>['eras'];

/** It is redacted as a server's replies are, since an older release may have saved what is now taken out. */
export function readBaseline(file: string, redact: Redact): Baseline {
  const unusable = (reason: string): UsageError => new UsageError(`Cannot use the baseline ${file}: ${reason}.`);

  const json = readJsonFile(file, unusable);
  const envelope = envelopeSchema.safeParse(json).data;
  if (!envelope) throw unusable('it was not written by verify --save');
  if (envelope.version > VERSION) {
    throw unusable(
      `it has format version ${envelope.version} and this release reads ${VERSION}. Upgrade mcp-v2-transforms`,
    );
  }
  const baseline = baselineSchema.safeParse(json);
  if (baseline.success) {
    return Object.fromEntries(
      Object.entries(baseline.data.eras).map(([era, saved]) => [era, redactSnapshot(saved, redact)]),
    );
  }
  throw unusable(`it is damaged at ${z.core.toDotPath(baseline.error.issues[0]?.path ?? [])}. Save it again`);
}

export async function writeBaseline(file: string, eras: Baseline): Promise<void> {
  await writeFileAtomic(file, JSON.stringify({ format: FORMAT, version: VERSION, eras }, null, 2) + '\n');
}
