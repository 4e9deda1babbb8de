import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Launch } from './server-process';

/** Runs first in each Node process of the server. Asking the system would take another program on each platform. */
const PRELOAD = `const { prototype } = require('node:net').Server;
const { listen } = prototype;
prototype.listen = function (...args) {
  this.once('listening', () => {
    const port = this.address()?.port;
    if (port) require('node:fs').appendFileSync(__dirname + '/ports', port + '\\n');
  });
  return listen.apply(this, args);
};
`;

/** Learns which ports a program opens, also behind `npm start`. */
export class PortWatch {
  private readonly folder = fs.mkdtempSync(path.join(tmpdir(), 'mcp-verify-'));
  private taken = 0;

  constructor() {
    fs.writeFileSync(path.join(this.folder, 'preload.cjs'), PRELOAD);
    fs.writeFileSync(path.join(this.folder, 'ports'), '');
  }

  watched(launch: Launch): Launch {
    const { variables, env = process.env } = launch;
    const options = variables?.NODE_OPTIONS ?? env.NODE_OPTIONS ?? '';
    const preload = `--require ${JSON.stringify(path.join(this.folder, 'preload.cjs'))}`;
    return { ...launch, variables: { ...variables, NODE_OPTIONS: `${options} ${preload}` } };
  }

  /** Gives each port once for each time that it was opened. */
  take(): string | undefined {
    const port = fs.readFileSync(path.join(this.folder, 'ports'), 'utf8').split('\n').slice(0, -1)[this.taken];
    if (port) this.taken++;
    return port;
  }

  end(): void {
    fs.rmSync(this.folder, { recursive: true, force: true });
  }
}
