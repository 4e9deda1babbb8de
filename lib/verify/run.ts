import { constants } from 'node:os';
import { parseOptions, type VerifyFlags } from './options';
import { render } from './report/render';
import { verify } from './verify';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs the `verify` command, prints its report and returns the exit status. */
export async function runVerify(command: string[], flags: VerifyFlags): Promise<number> {
  const options = parseOptions(command, flags);

  // The server has its own process group, so Ctrl-C does not reach it: stay alive long enough to stop it.
  const interruption = new AbortController();
  let received: NodeJS.Signals | undefined;
  const interrupt = (signal: NodeJS.Signals): void => {
    received ??= signal;
    interruption.abort();
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);

  try {
    const verification = await verify(options, interruption.signal);
    process.stdout.write(render(verification, options));
    return verification.ok ? 0 : 1;
  } catch (error) {
    if (received) return 128 + constants.signals[received];
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
