// Times the built command beside its peers, and prints a Markdown table.
import os from 'node:os';
import { Argument, InvalidArgumentError, program } from 'commander';
import { measure, OFFICIAL, OURS } from './measure.mjs';
import { RELEASED, releasedCommand } from './released.mjs';
import { ROWS } from './rows.mjs';
import { checkoutOf, createTree } from './trees.mjs';

function positive(text) {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('It has to be a positive number.');
  return Number(text);
}

program
  .name('npm run bench --')
  .addArgument(new Argument('[rows...]', 'the rows to measure, or else all').choices(Object.keys(ROWS)))
  .option('--checkouts <folder>', 'where the public repositories are, each in a folder named owner+name')
  .option('--built <folder>', `a checkout of ${RELEASED} that is built, so that none has to be made`)
  .option('--runs <count>', 'runs of each quick command, of which the median counts', positive, 3)
  .option('--timeout <seconds>', 'when to give up on a run', positive, 400)
  .option('--shrink <factor>', 'divide every size, to try the benchmark itself', positive, 1)
  .option('--no-official', 'leave out the official codemod')
  .option('--no-released', `leave out ${RELEASED}`)
  .parse();
const options = program.opts();

const PEER_NAMES = { official: 'Official', released: RELEASED, tenth: 'A tenth' };

function shrunk({ servers, tools, others = 0, ...kind }) {
  const shrink = count => Math.ceil(count / options.shrink);
  return { servers: shrink(servers), tools: shrink(tools), others: shrink(others), ...kind };
}

function describeTree({ repository, commit, size }) {
  if (repository) return `\`${repository}\` at \`${commit}\``;
  const { servers, tools, others, isLowLevel, usesOthers } = shrunk(size);
  const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
  const kind = isLowLevel ? 'low-level server' : 'server';
  return `${counted(servers, kind)} of ${counted(tools, 'tool')}${others ? `, ${counted(others, 'other file')}` : ''}${usesOthers ? ' that they import from' : ''}`;
}

const describeResult = ({ failure, seconds, megabytes }) =>
  failure ?? `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
const describeRatio = ratio => (Number.isNaN(ratio) ? '-' : `${ratio.toFixed(ratio < 0.2 ? 3 : 2)} ×`);

/** Our result, then that of each peer. */
function measureRow(row, peers) {
  const size = row.size && shrunk(row.size);
  const tree = size ? createTree(size) : checkoutOf(row, options.checkouts);
  const pairFor = {
    official: () => [OFFICIAL, tree],
    released: () => [releasedCommand(options.built), tree],
    tenth: () => [OURS, createTree({ ...size, [row.grows]: Math.ceil(size[row.grows] / 10) })],
  };
  const pairs = [[OURS, tree]];
  try {
    for (const peer of peers) pairs.push(pairFor[peer]());
    return measure(pairs, options);
  } finally {
    for (const [, each] of pairs) each.remove();
  }
}

/** A figure cannot be judged if the peer gave none. */
function judge(figure, target, ours, unit) {
  if (target === undefined) return '';
  const verdict = ours.failure || figure > target ? 'missed' : Number.isNaN(figure) ? 'not judged' : 'met';
  if (verdict === 'missed') process.exitCode = 1;
  return ` (${Number(target.toFixed(2))} ${unit}: ${verdict})`;
}

const print = cells => console.log(`| ${cells.join(' | ')} |`);

function printRow(row) {
  const peers = Object.keys(row.peers).filter(peer => options[peer] !== false);
  const [ours, ...theirs] = measureRow(row, peers);
  if (ours.failure) process.exitCode = 1;
  if (peers.length === 0) print([describeTree(row), describeResult(ours), '-', '-', '-', '-']);
  for (const [i, peer] of peers.entries()) {
    const target = row.peers[peer];
    const [time, memory] = [ours.seconds / theirs[i].seconds, ours.megabytes / theirs[i].megabytes];
    print([
      describeTree(row),
      describeResult(ours) + judge(ours.megabytes, target.megabytes, ours, 'MB'),
      PEER_NAMES[peer],
      describeResult(theirs[i]),
      describeRatio(time) + judge(time, target.time, ours, '×'),
      describeRatio(memory) + judge(memory, target.memory, ours, '×'),
    ]);
  }
}

const canRun = name => !ROWS[name].repository || options.checkouts !== undefined;
const named = program.args.length > 0 ? program.args : Object.keys(ROWS);
if (!program.args.every(canRun)) program.error('error: a row of a public repository needs --checkouts');
console.log(`Node ${process.version} on ${os.type()}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}\n`);
print(['Tree', 'Ours', 'Peer', "Peer's", 'Time (target)', 'Memory (target)']);
print(Array(6).fill('---'));
for (const name of named.filter(canRun)) printRow(ROWS[name]);
if (!named.every(canRun)) console.log('\nThe public repositories were left out, as --checkouts was not given.');
