// Loaded into each measured process. Writes its peak resident size, in kilobytes, to the benchmark's pipe.
// With `--import`, Node would load the command through its ESM loader, which users never wait for.
const { writeSync } = require('node:fs');

process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));
