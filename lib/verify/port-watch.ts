import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { withSlashes } from '../project/paths';
import type { Launch } from './server-process';

/** Runs first in each Node or Bun process of the server. Asking the system would take another program on each platform. */
const PRELOAD = `const note = port => port && require('node:fs').appendFileSync(__dirname + '/ports', port + '\\n');
if (globalThis.Bun) {
  const { serve } = Bun;
  Bun.serve = (...args) => {
    const server = serve(...args);
    note(server.port);
    return server;
  };
} else {
  const { prototype } = require('node:net').Server;
  const { listen } = prototype;
  prototype.listen = function (...args) {
    this.once('listening', () => note(this.address()?.port));
    return listen.apply(this, args);
  };
}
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
    const variables = { ...launch.variables };
    const add = (name: string, option: string): void => {
      variables[name] = `${variables[name] ?? (launch.env ?? process.env)[name] ?? ''} ${option}`.trim();
    };
    const preload = withSlashes(path.join(this.folder, 'preload.cjs'));
    add('NODE_OPTIONS', `--require ${JSON.stringify(preload)}`);
    // Bun has no way to quote a space here, and would not start.
    if (!preload.includes(' ')) add('BUN_OPTIONS', `--preload=${preload}`);
    return { ...launch, variables };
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
