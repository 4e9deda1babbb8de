import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { reservePort } from './ports';
import type { Project } from './project';

export interface Launch {
  args?: string[];
  env?: Record<string, string>;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  /** The exit status, once the process has ended and its output has been read. */
  exited: Promise<number | null>;
  stderr(): string;
}

export function start(project: Project, entry: string, { args = [], env }: Launch = {}): Running {
  const options = { cwd: project.root, env: { PATH: process.env.PATH, ...env } };
  const child = spawn(process.execPath, [project.build(entry), ...args], options);
  const exited = once(child, 'close').then(([status]) => status);
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', chunk => (stderr += chunk));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  return { child, exited, stderr: () => stderr };
}

/** Starts a server that listens on `process.env.PORT`, and waits until it does. */
export async function startHttp(
  project: Project,
  entry: string,
  { path = '/mcp', ...launch }: Launch & { path?: string } = {},
): Promise<Running & { port: number; url: string }> {
  const port = await reservePort();
  const running = start(project, entry, { ...launch, env: { ...launch.env, PORT: String(port) } });
  let hasExited = false;
  void running.exited.then(() => (hasExited = true));
  running.child.stdout.resume();
  while (!(await isListening(port))) {
    if (hasExited) throw new Error(`${entry} ended before it listened:\n${running.stderr()}`);
    await sleep(50);
  }
  return { ...running, port, url: `http://127.0.0.1:${port}${path}` };
}

async function isListening(port: number): Promise<boolean> {
  const socket = net.connect(port, '127.0.0.1');
  const [outcome] = await Promise.allSettled([once(socket, 'connect')]);
  socket.destroy();
  return outcome.status === 'fulfilled';
}
