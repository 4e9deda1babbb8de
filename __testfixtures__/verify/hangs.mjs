// Never answers, ignores stdin's end and SIGTERM, and starts a child that does the same.
// It writes both process ids to the file it is given, then exits if told to.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const [pidFile, then] = process.argv.slice(2);
process.on('SIGTERM', () => {});
const stubborn = "process.on('SIGTERM', () => {}); setTimeout(() => {}, 120_000)";
const child = spawn(process.execPath, ['-e', stubborn], { stdio: 'inherit' });
console.error('waiting for the database');
writeFileSync(pidFile, JSON.stringify([process.pid, child.pid]));
if (then === 'exit') process.exit(4);
