import { defineRule } from '../rules/rule';

export const MANIFEST = defineRule({
  id: 'manifest',
  level: 'note',
  summary: 'A change to a package.json, or one that was left out, affects the people who install the package.',
  step: 'Check it before you publish.',
  cases: {
    undeclared: {
      when: 'Code that has no package.json',
      step: 'Declare these packages wherever this project lists its dependencies.',
    },
  },
});

export const V1_PATCHED = defineRule({
  id: 'v1-patched',
  level: 'todo',
  summary: 'The project patches or forks v1, and the v2 packages come without those changes.',
  step: 'Carry over what v2 still needs, then delete the patch or this entry and run again. To keep it, add "//": "mcp-v2-ignore(v1-patched)" to package.json.',
});

export const BUILD_SETTINGS = defineRule({
  id: 'build-settings',
  level: 'todo',
  summary: 'A Dockerfile, a script or a setting does not fit the migrated code.',
  step: 'Name the v2 packages there. If it is right as it is, put mcp-v2-ignore(build-settings) in that file.',
  cases: {
    helper: {
      when: 'The helper file is not copied',
      step: 'Copy it too. If it is right as it is, put mcp-v2-ignore(build-settings) in that file.',
    },
    lib: {
      when: "A tsconfig that checks the SDK's declarations without ES2022",
      step: 'Set skipLibCheck, or add ES2022.Error to lib. If it is right as it is, put mcp-v2-ignore(build-settings) in that file.',
    },
    node: {
      when: 'Node is too old',
      step: 'Choose a newer release. If it is right as it is, put mcp-v2-ignore(build-settings) in that file or in package.json.',
    },
  },
});

/** The rules about files that are not code. Their TODOs are only in the report, and last as long as their cause. */
export const MANIFEST_RULES = [MANIFEST, V1_PATCHED, BUILD_SETTINGS];
export type ManifestRuleId = (typeof MANIFEST_RULES)[number]['id'];
