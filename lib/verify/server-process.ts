import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const GRACE_MS = 500;
const WINDOWS = process.platform === 'win32';

/** A server and all that it starts: behind `npm start` or a shell script, the server is a grandchild. */
export class ServerProcess {
  readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<unknown>;
  private stopped?: Promise<void>;
  private readonly kill = (): void => this.signal('SIGKILL');

  constructor(command: string, args: string[]) {
    // `detached` makes it the leader of a process group, which can be signalled as one.
    this.child = spawn(command, args, { detached: !WINDOWS, windowsHide: true });
    this.closed = new Promise(resolve => this.child.once('close', resolve));
    // Writing to a server that has exited fails; its exit status says more than EPIPE does.
    this.child.stdin.on('error', () => {});
    process.once('exit', this.kill);
  }

  /** Shuts down as the protocol prescribes: close stdin, then SIGTERM, then SIGKILL. */
  stop(): Promise<void> {
    return (this.stopped ??= this.escalate());
  }

  private async escalate(): Promise<void> {
    const steps = [() => this.child.stdin.end(), () => this.signal('SIGTERM'), this.kill];
    // Every step runs even if the leader has left, since the rest of its group may not have.
    for (const step of steps) {
      step();
      await Promise.race([this.closed, sleep(GRACE_MS, undefined, { ref: false })]);
    }
    process.off('exit', this.kill);
    // A daemon that left the group may still hold these pipes, and would keep this process alive.
    for (const pipe of this.child.stdio) pipe?.destroy();
  }

  private signal(signal: NodeJS.Signals): void {
    const { pid, exitCode } = this.child;
    if (pid === undefined) return;
    if (WINDOWS) {
      if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
      return;
    }
    try {
      process.kill(-pid, signal);
    } catch {
      // The group is already empty.
    }
  }
}
