// Takes the place of `migrate` in the Action's tests: it records its options and returns a prepared result.
const { appendFileSync, readFileSync } = require('node:fs');

exports.migrate = async options => {
  appendFileSync('calls.jsonl', `${JSON.stringify(options)}\n`);
  return JSON.parse(readFileSync('answer.json', 'utf8')).migration;
};
