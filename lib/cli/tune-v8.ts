import { setFlagsFromString } from 'node:v8';

/** Call once the modules are loaded: after a change of flags, Node compiles its own without their cache. */
export function tuneV8(): void {
  // A run is over in seconds, and by default V8 spends a fifth of them on optimising that comes too late to pay.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=60');
  setFlagsFromString('--no-turbo-loop-peeling');
  // What lasts in one round is garbage in the next, and each time that V8 learns so it throws compiled code away.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
