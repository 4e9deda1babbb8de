import fs from 'node:fs';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Signs that a test file starts processes, runs the compiler or generates its cases. */
const SLOW = /'\.\/support|\b(runBin|BIN|fast-check|dist\/\w+)\b|^import .* from 'typescript'/m;
const MOCKS_MODULES = /^vi\.mock\(/m;
/** Started last, one of these would leave the other cores idle. */
const LONGEST = /\/(fixture-types|properties|verify)\.test/;

function kindOf(file: string): string {
  const text = fs.readFileSync(file, 'utf8');
  return MOCKS_MODULES.test(text) ? 'isolated' : SLOW.test(text) ? 'slow' : 'quick';
}

const files = fs.readdirSync('__tests__').flatMap(name => (name.endsWith('.test.ts') ? [`__tests__/${name}`] : []));

class LongestFirst extends BaseSequencer {
  async sort(specifications: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => Number(!LONGEST.test(moduleId));
    return (await super.sort(specifications)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default leaves a core free, which is half of a small machine.
    maxWorkers: '100%',
    sequence: { sequencer: LongestFirst },
    // Files share a worker's modules, since loading and warming up lib/ takes longer than most files' tests.
    restoreMocks: true,
    unstubEnvs: true,
    projects: ['quick', 'slow', 'isolated'].map(name => ({
      extends: true,
      test: { name, include: files.filter(file => kindOf(file) === name), isolate: name === 'isolated' },
    })),
  },
});
