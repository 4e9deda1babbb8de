// Times the built command beside the official codemod, and against itself at ten times the size.
import os from 'node:os';
import { Argument, InvalidArgumentError, program } from 'commander';
import { measure, OFFICIAL, OURS } from './measure.mjs';
import { createTree } from './trees.mjs';

/** `grows` names the count that a scaling row multiplies by ten. The other rows compare with the official codemod. */
const ROWS = {
  small: { size: { servers: 1, tools: 5 }, maxRatio: 1 },
  'many-tools': { size: { servers: 1, tools: 100 }, maxRatio: 0.1 },
  large: { size: { servers: 20, tools: 5, others: 2000 }, maxRatio: 0.1 },
  entwined: { size: { servers: 20, tools: 5, others: 2000, usesOthers: true } },
  huge: { size: { servers: 20, tools: 5, others: 20_000 }, maxMegabytes: 500 },
  'scale-tools': { size: { servers: 1, tools: 200 }, grows: 'tools', maxRatio: 12 },
  'scale-files': { size: { servers: 50, tools: 5 }, grows: 'servers', maxRatio: 12 },
  'scale-low-level-tools': { size: { servers: 1, tools: 200, isLowLevel: true }, grows: 'tools', maxRatio: 12 },
  'scale-low-level-files': { size: { servers: 50, tools: 5, isLowLevel: true }, grows: 'servers', maxRatio: 12 },
};

function positive(text) {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('It has to be a positive number.');
  return Number(text);
}

program
  .name('npm run bench --')
  .addArgument(new Argument('[rows...]', 'the rows to measure, or else all').choices(Object.keys(ROWS)))
  .option('--runs <count>', 'runs of each command, of which the median counts', positive, 5)
  .option('--timeout <seconds>', 'when to give up on a run', positive, 400)
  .option('--shrink <factor>', 'divide every size, to try the benchmark itself', positive, 1)
  .option('--no-official', 'leave out the official codemod')
  .parse();
const options = program.opts();

function shrunk({ servers, tools, others = 0, ...kind }) {
  const shrink = count => Math.ceil(count / options.shrink);
  return { servers: shrink(servers), tools: shrink(tools), others: shrink(others), ...kind };
}

function describeSize({ servers, tools, others, isLowLevel, usesOthers }) {
  const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
  const kind = isLowLevel ? 'low-level server' : 'server';
  return `${counted(servers, kind)} of ${counted(tools, 'tool')}${others ? `, ${counted(others, 'other file')}` : ''}${usesOthers ? ' that they import from' : ''}`;
}

function describeResult(result) {
  if (!result) return 'not run';
  return result.failure ?? `${result.seconds.toFixed(2)} s, ${result.megabytes.toFixed(0)} MB`;
}

function measureRow(size, grows) {
  const trees = [...(grows ? [{ ...size, [grows]: size[grows] * 10 }] : []), size].map(createTree);
  const pairs = trees.map(tree => [OURS, tree]);
  if (!grows && options.official) pairs.push([OFFICIAL, trees[0]]);
  try {
    return measure(pairs, options);
  } finally {
    for (const tree of trees) tree.remove();
  }
}

/** A ratio cannot be judged without both times. */
function verdictOf({ maxRatio, maxMegabytes }, ours, ratio) {
  if (ours.failure) return 'missed';
  if (maxMegabytes) return ours.megabytes < maxMegabytes ? 'met' : 'missed';
  if (!maxRatio || Number.isNaN(ratio)) return 'not judged';
  return ratio <= maxRatio ? 'met' : 'missed';
}

function describeTarget({ maxRatio, maxMegabytes }, verdict) {
  if (maxMegabytes) return `under ${maxMegabytes} MB: ${verdict}`;
  return maxRatio ? `at most ${maxRatio} ×: ${verdict}` : 'none';
}

function printTable(rows, headings) {
  if (rows.length === 0) return;
  const print = cells => console.log(`| ${cells.join(' | ')} |`);
  console.log();
  print(['Tree', ...headings, 'Ratio', 'Target']);
  print(Array(headings.length + 3).fill('---'));
  for (const row of rows) {
    const size = shrunk(row.size);
    const [ours, baseline] = measureRow(size, row.grows);
    const ratio = ours.seconds / baseline?.seconds;
    const verdict = verdictOf(row, ours, ratio);
    if (verdict === 'missed') process.exitCode = 1;
    print([
      describeSize(size) + (row.grows ? `; ten times the ${row.grows}` : ''),
      describeResult(baseline),
      describeResult(ours),
      Number.isNaN(ratio) ? '-' : `${ratio.toFixed(row.grows ? 1 : 3)} ×`,
      describeTarget(row, verdict),
    ]);
  }
}

const chosen = (program.args.length > 0 ? program.args : Object.keys(ROWS)).map(name => ROWS[name]);
const comparisons = chosen.filter(({ grows }) => !grows);
const scalings = chosen.filter(({ grows }) => grows);
console.log(`Node ${process.version} on ${os.type()}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`);
printTable(comparisons, ['Official', 'Ours']);
printTable(scalings, ['Ours', 'Ours at ten times']);
