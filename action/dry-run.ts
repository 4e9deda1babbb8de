import { jsonReportSchema, type JsonReport } from '../lib/report/json-schema';
import type { Inputs } from './inputs';
import type { Toolkit } from './toolkit';

const STDERR_SHOWN = 2_000;

export interface Reports {
  report: JsonReport;
  markdown: string;
}

export async function dryRun({ exec }: Toolkit, { bin, path, flags, workspace }: Inputs): Promise<Reports> {
  const print = async (format: string): Promise<string> => {
    const { exitCode, stdout, stderr } = await exec.getExecOutput(
      `"${process.execPath}"`,
      [bin, path, '--dry-run', `--format=${format}`, ...flags],
      // Silent, because the output holds the project's code, and the runner would obey commands in it.
      { cwd: workspace, silent: true, ignoreReturnCode: true },
    );
    // Exit status 1 with a report means that a file failed, and the report names it.
    if ((exitCode === 0 || exitCode === 1) && stdout !== '') return stdout;
    throw new Error(`mcp-v2-transforms exited with status ${exitCode}: ${stderr.trim().slice(-STDERR_SHOWN)}`);
  };
  return { report: jsonReportSchema.parse(JSON.parse(await print('json'))), markdown: await print('markdown') };
}
