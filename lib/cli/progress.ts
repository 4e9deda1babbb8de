const QUIET_MS = 1000;
const REDRAW_MS = 80;
const CLEAR_LINE = '\r\x1b[K';

export interface Progress {
  show(step: string): void;
  clear(): void;
}

/** One line on a terminal, once the work has taken a second. It is drawn at each step, as busy code runs no timers. */
export function progressOn(stream: NodeJS.WriteStream): Progress {
  let drawnAt: number | undefined;
  return {
    show(step) {
      const now = performance.now();
      if (!stream.isTTY || now < QUIET_MS || now - (drawnAt ?? 0) < REDRAW_MS) return;
      drawnAt = now;
      stream.write(`${CLEAR_LINE}${step}…`);
    },
    clear() {
      if (drawnAt !== undefined) stream.write(CLEAR_LINE);
    },
  };
}
