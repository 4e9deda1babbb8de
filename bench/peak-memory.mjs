// Loaded into each measured process. Writes its peak resident size, in kilobytes, to the benchmark's pipe.
import { writeSync } from 'node:fs';

process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));
