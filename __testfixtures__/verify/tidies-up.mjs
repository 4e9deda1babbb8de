// Exits at once, and leaves a child that holds none of its pipes and writes a file a moment after SIGTERM.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const [file] = process.argv.slice(2);
if (process.send) {
  const tidyUp = () => {
    writeFileSync(file, JSON.stringify([process.pid]));
    process.exit();
  };
  process.on('SIGTERM', () => setTimeout(tidyUp, 20));
  setTimeout(() => {}, 120_000);
  process.send('ready');
} else {
  const stdio = ['ignore', 'ignore', 'ignore', 'ipc'];
  spawn(process.execPath, [fileURLToPath(import.meta.url), file], { stdio }).on('message', () => process.exit(4));
}
