// What is measured, and the targets: the most that our time and peak memory may be, as a multiple of each peer's.
// The peers are the official codemod, the released revision, and our own run with a `tenth` of the count that `grows`.
const TO_RELEASED = { released: { time: 1 / 3, memory: 1 / 2 } };
const LINEAR = { tenth: { time: 12, memory: 12 } };

export const ROWS = {
  small: { size: { servers: 1, tools: 5 }, peers: { official: { time: 0.5 }, released: {} } },
  'many-tools': { size: { servers: 1, tools: 100 }, peers: { official: { time: 0.1 } } },
  large: { size: { servers: 20, tools: 5, others: 2000 }, peers: { official: { time: 0.1 } } },
  entwined: {
    size: { servers: 20, tools: 5, others: 2000, usesOthers: true },
    peers: { official: { time: 0.1 }, released: {} },
  },
  // The official codemod runs out of memory on this one, after minutes.
  huge: { size: { servers: 20, tools: 5, others: 20_000 }, peers: { released: { megabytes: 500 } } },
  'scale-tools': { size: { servers: 1, tools: 2000 }, grows: 'tools', peers: { ...TO_RELEASED, ...LINEAR } },
  'scale-files': { size: { servers: 500, tools: 5 }, grows: 'servers', peers: { ...TO_RELEASED, ...LINEAR } },
  'scale-low-level-tools': { size: { servers: 1, tools: 2000, isLowLevel: true }, grows: 'tools', peers: LINEAR },
  'scale-low-level-files': { size: { servers: 500, tools: 5, isLowLevel: true }, grows: 'servers', peers: LINEAR },
  'chrome-devtools': { repository: 'ChromeDevTools/chrome-devtools-mcp', commit: 'ebf58f2f4a', peers: TO_RELEASED },
  sentry: { repository: 'getsentry/sentry-mcp', commit: '41a25268c6', peers: TO_RELEASED },
  gitlab: { repository: 'zereight/gitlab-mcp', commit: '32c5df77f0', peers: TO_RELEASED },
};
