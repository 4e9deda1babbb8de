import type * as core from '@actions/core';
import type { context, getOctokit } from '@actions/github';

/** What actions/github-script hands to a script. Only the types are imported, so the Action bundles no toolkit. */
export interface Toolkit {
  core: typeof core;
  github: ReturnType<typeof getOctokit>;
  context: typeof context;
}
