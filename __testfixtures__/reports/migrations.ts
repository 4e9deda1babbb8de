import type { Finding, Migration } from '../../lib/result';

export function migration(fields: Partial<Migration> = {}): Migration {
  const empty = { changes: [], findings: [], failures: [], skipped: [], packages: [], commands: [] };
  return { root: '/project', ...empty, ...fields };
}

export function finding(fields: Partial<Finding> = {}): Finding {
  return {
    rule: 'session-state',
    level: 'todo',
    file: 'src/http.ts',
    line: 14,
    lineBefore: 12,
    obstacle: '2026-07-28 has no session id, so all callers would share `baskets`.',
    next: 'Return an id for this state from one tool and take it as an argument in the others.',
    waived: false,
    ...fields,
  };
}

function stdoutNote(line: number): Finding {
  return finding({
    rule: 'stdout',
    level: 'note',
    file: 'src/stdio.ts',
    line: line + 1,
    lineBefore: line,
    obstacle: 'console.log writes to the protocol stream.',
    next: 'Write to stderr instead, for example with console.error.',
  });
}

/** One of everything that a report shows. */
export const shop = migration({
  changes: [
    {
      file: 'src/stdio.ts',
      before: '// Entry point\nawait server.connect(new StdioServerTransport());\n',
      after: '// Entry point\n\nserveStdio(createServer);\n',
      transforms: ['imports', 'serve-stdio'],
    },
    { file: 'package.json', before: '{ "v": 1 }\n', after: '{ "v": 2 }\n', transforms: [] },
    { file: 'src/mcp-compat.ts', after: 'export {};\n', transforms: [] },
  ],
  findings: [
    finding(),
    finding({ rule: 'client-request', line: 32, lineBefore: 30, waived: true }),
    ...[4, 5, 6, 7, 8].map(stdoutNote),
  ],
  failures: [{ file: 'src/broken.ts', line: 3, reason: 'Unexpected token' }],
  skipped: [{ file: 'dist', reason: 'It is build output.' }],
  packages: [
    {
      directory: '.',
      name: '@acme/shop',
      before: {
        sdk: 'v1',
        sessionState: true,
        entryPoints: [
          { file: 'src/stdio.ts', line: 2, transport: 'stdio', era: '2025' },
          { file: 'src/http.ts', line: 40, transport: 'http', era: '2025' },
        ],
      },
      after: {
        sdk: 'mixed',
        sessionState: true,
        entryPoints: [
          { file: 'src/stdio.ts', line: 3, transport: 'stdio', era: 'both' },
          { file: 'src/http.ts', line: 44, transport: 'http', era: '2025' },
        ],
      },
    },
  ],
  commands: ['npm install', 'npm run build'],
});
