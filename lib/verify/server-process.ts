import { spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
// On Windows `npm` is a .cmd file, which Node's own spawn neither finds nor quotes arguments for.
import { spawn } from 'cross-spawn';

const GRACE_MS = 500;
/** After SIGTERM a server may be saving its state. */
const TIDYING_MS = 2000;
const POLL_MS = 10;
const LOG_KEPT = 8192;
const WINDOWS = process.platform === 'win32';

export interface Launch {
  command: string;
  args: string[];
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** Set on top of `env`. */
  variables?: Record<string, string>;
}

/** A program and all that it starts: behind `npm start` or a shell script, the server is a grandchild. */
export class ServerProcess {
  readonly child: ChildProcessWithoutNullStreams;
  /** Says, in a sentence, how it ended or why it did not start. */
  readonly ended: Promise<string>;
  /** The same, once it is known. */
  end?: string;
  /** The end of stderr, and of stdout unless that carries the protocol. */
  log = '';
  private isClosed = false;
  private stopped?: Promise<void>;
  private readonly kill = (): void => this.signal('SIGKILL');

  constructor(
    { command, args, cwd, env = process.env, variables }: Launch,
    private readonly role: 'stdio server' | 'server' | 'command',
  ) {
    // `detached` makes it the leader of a process group, which can be signalled as one.
    this.child = spawn(command, args, { cwd, env: { ...env, ...variables }, detached: !WINDOWS, windowsHide: true });
    this.child.once('close', () => (this.isClosed = true));
    this.ended = new Promise(resolve => {
      const subject = role === 'command' ? [command, ...args].join(' ') : 'The server';
      this.child.on('error', (error: NodeJS.ErrnoException) => {
        resolve(`Could not start ${command}: ${error.code === 'ENOENT' ? 'no such command' : error.message}.`);
      });
      this.child.on('exit', (code, signal) => {
        resolve(signal ? `${subject} was killed by ${signal}.` : `${subject} exited with status ${code}.`);
      });
    });
    void this.ended.then(reason => (this.end = reason));
    // Writing to a server that has exited fails; its exit status says more than EPIPE does.
    this.child.stdin.on('error', () => {});
    this.keepEndOf(this.child.stderr);
    if (role !== 'stdio server') this.keepEndOf(this.child.stdout);
    if (role === 'command') this.child.stdin.end();
    process.once('exit', this.kill);
  }

  /** Shuts down as the protocol prescribes: close stdin, then SIGTERM, then SIGKILL. */
  stop(): Promise<void> {
    return (this.stopped ??= this.escalate());
  }

  private keepEndOf(stream: Readable): void {
    stream.setEncoding('utf8').on('data', (chunk: string) => (this.log = (this.log + chunk).slice(-LOG_KEPT)));
  }

  private async escalate(): Promise<void> {
    if (this.role === 'stdio server') {
      this.child.stdin.end();
      await this.untilLeft(GRACE_MS);
    }
    // Both are sent even if the leader has left, since the rest of its group may not have.
    this.signal('SIGTERM');
    await this.untilLeft(TIDYING_MS);
    this.kill();
    await this.untilLeft(GRACE_MS);
    process.off('exit', this.kill);
    // A daemon that left the group may still hold these pipes, and would keep this process alive.
    for (const pipe of this.child.stdio) pipe?.destroy();
  }

  private async untilLeft(graceMs: number): Promise<void> {
    // Counting polls, and not time, leaves out a stall of the whole machine.
    for (let waited = 0; !this.hasLeft() && waited < graceMs; waited += POLL_MS) await sleep(POLL_MS);
  }

  /** Closed pipes do not show it: a grandchild may have none of them, and a dying one closes them before it ends. */
  private hasLeft(): boolean {
    const { pid } = this.child;
    return this.isClosed && (WINDOWS || pid === undefined || !signalGroup(pid, 0));
  }

  private signal(signal: NodeJS.Signals): void {
    const { pid, exitCode } = this.child;
    if (pid === undefined) return;
    if (!WINDOWS) signalGroup(pid, signal);
    else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  }
}

/** False if the group is empty. */
function signalGroup(leader: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-leader, signal);
  } catch {
    return false;
  }
}
