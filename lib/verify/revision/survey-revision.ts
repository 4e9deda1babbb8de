import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { unique } from '../../collections';
import { SOURCE } from '../../project/file-kinds';
import { childOf, isWithin, parentOf, pathFrom, realPathOf, upwards } from '../../project/paths';
import { LEGACY, type Era } from '../eras';
import type { VerifyOptions } from '../options';
import { mapText, type Redact } from '../redact';
import type { Launch } from '../server-process';
import { Setback } from '../setback';
import { abandoned, survey, type Survey } from '../survey';
import { buildCommands, runToEnd } from './build';
import { checkOut, copyLocalSettings } from './checkout';
import { asAtHome, environmentIn, inCopy, relocate } from './relocate';
import type { Revision } from './revision';

/** The build needs devDependencies, and nobody reads an audit of this install. */
const FOR_BUILDING = { NODE_ENV: undefined, npm_config_audit: 'false', npm_config_update_notifier: 'false' };

/** Builds a revision in a temporary folder, and tries the server that `launch` starts there. */
export async function surveyRevision(
  revision: Revision,
  launch: Launch,
  options: VerifyOptions,
  interrupted: AbortSignal,
): Promise<Survey> {
  const planned = unique<Era>([LEGACY, ...options.eras]);
  const temporary = realPathOf(fs.mkdtempSync(path.join(tmpdir(), 'mcp-verify-')));
  const copy = childOf(temporary, path.basename(revision.root) || 'project');
  try {
    await prepare(revision, launch, copy, interrupted);
    const target = { ...options.target, launch: relocate(launch, revision, copy) };
    // A server may tell where it is, and that is no difference.
    const redact: Redact = value => options.redact(mapText(value, text => asAtHome(text, copy, revision.root)));
    return await survey(planned, { ...options, target, redact }, interrupted);
  } catch (error) {
    interrupted.throwIfAborted();
    return abandoned(planned, error, options);
  } finally {
    await fs.promises.rm(temporary, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function prepare(revision: Revision, launch: Launch, copy: string, interrupted: AbortSignal): Promise<void> {
  const announce = (step: string): unknown => process.stderr.write(`${revision.label}: ${step}\n`);
  announce('checking out into a temporary folder');
  await checkOut(revision.root, revision.commit, copy);
  const cwd = inCopy(revision, copy, revision.cwd);
  if (!fs.existsSync(cwd)) throw new Setback(`It has no folder ${path.relative(copy, cwd)}.`);

  // The command may name a program in another package than the current folder's.
  const { command, args } = relocate(launch, revision, copy);
  const program = [command, ...args]
    .filter(word => SOURCE.test(word) && !word.includes('node_modules'))
    .map(word => pathFrom(cwd, word))
    .findLast(file => isWithin(file, copy));
  const place = program ? parentOf(program) : cwd;
  for (const folder of unique([...upwards(place, copy), ...upwards(cwd, copy)])) {
    await copyLocalSettings(revision.root + folder.slice(copy.length), folder);
  }

  for (const step of await buildCommands(copy, place)) {
    const folder = path.relative(copy, step.cwd);
    announce([step.command, ...step.args, ...(folder ? [`(in ${folder})`] : [])].join(' '));
    await runToEnd({ ...step, env: { ...environmentIn(step.cwd, revision, copy), ...FOR_BUILDING } }, interrupted);
  }
}
