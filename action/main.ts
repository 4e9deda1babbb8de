import { prose } from '../lib/report/markdown-text';
import { annotate } from './annotate';
import { postComment } from './comment';
import { dryRun } from './dry-run';
import { readInputs, type Inputs } from './inputs';
import type { Toolkit } from './toolkit';

/** Runs in the workspace, as every step does. */
export async function main(toolkit: Toolkit, env: NodeJS.ProcessEnv): Promise<void> {
  // The report's commands call the tool by these. Here they name actions/github-script, so action.yml passes our own.
  env.GITHUB_ACTION_REPOSITORY = env.MCP_V2_REPOSITORY;
  env.GITHUB_ACTION_REF = env.MCP_V2_REF;
  try {
    await review(toolkit, readInputs(env));
  } catch (error) {
    toolkit.core.setFailed(error instanceof Error ? error.message : String(error));
  }
}

async function review(toolkit: Toolkit, inputs: Inputs): Promise<void> {
  const { core } = toolkit;
  const reports = await dryRun(inputs.options);
  const { report, markdown } = reports;
  core.setOutput('open-work', report.openWork);
  await core.summary.addRaw(markdown).write();

  const remarks = [annotate(toolkit, report)];
  const obstacle = inputs.comment ? await postComment(toolkit, inputs.options.path, reports) : undefined;
  if (obstacle !== undefined) {
    const remark = `No comment was written: ${obstacle}`;
    core.notice(remark);
    remarks.push(remark);
  }
  for (const remark of remarks) {
    if (remark !== undefined) await core.summary.addRaw(`\n> ${prose(remark)}\n`).write();
  }

  if (report.failures.length > 0 || (inputs.failOnOpenWork && report.openWork)) core.setFailed(report.verdict);
  else core.info(report.verdict);
}
