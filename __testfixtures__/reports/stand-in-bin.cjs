// Takes the place of the command in the Action's tests: it records its arguments and prints a prepared answer.
const { appendFileSync, readFileSync } = require('node:fs');

const args = process.argv.slice(2);
appendFileSync('calls.jsonl', `${JSON.stringify(args)}\n`);
const answer = JSON.parse(readFileSync('answer.json', 'utf8'));
process.stdout.write(answer[args.includes('--format=json') ? 'json' : 'markdown'] ?? '');
process.stderr.write(answer.stderr ?? '');
process.exitCode = answer.status;
