// A layer may import only from those before it. docs/architecture.md says what each is for.
const LAYERS = [
  'source',
  'flow',
  'rules',
  'sdk',
  'project',
  'manifest',
  'helper',
  'mcp',
  'transform',
  'features',
  'commands',
  'pipeline',
  'report',
  'verify',
  'cli',
];

const upwards = LAYERS.slice(0, -1).map((layer, i) => ({
  name: `${layer}-imports-downwards`,
  from: { path: `^lib/${layer}/` },
  to: { path: `^lib/(${LAYERS.slice(i + 1).join('|')})/` },
}));

const rules = [
  ...upwards,
  { name: 'no-cycle', from: {}, to: { circular: true } },
  {
    name: 'features-meet-at-their-index',
    from: { path: '^lib/features/([^/]+)/' },
    to: { path: '^lib/features/', pathNot: ['^lib/features/$1/', '^lib/features/[^/]+/index\\.ts$'] },
  },
  {
    name: 'others-use-the-index-of-a-feature',
    from: { pathNot: '^lib/features/[^/]+/' },
    to: { path: '^lib/features/[^/]+/', pathNot: '/index\\.ts$' },
  },
  {
    name: 'helper-code-stands-alone',
    from: { path: '^lib/features/[^/]+/helper/' },
    to: { pathNot: '^lib/features/[^/]+/helper/' },
  },
];

export default {
  forbidden: rules.map(rule => ({ ...rule, severity: 'error' })),
  options: { includeOnly: '^(bin|lib|transforms)/', tsPreCompilationDeps: true },
};
