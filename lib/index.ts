export { migrate } from './migrate';
export type { MigrateOptions, TransformOptions } from './options';
export type { JsonReport } from './report/json-schema';
export { hasOpenWork } from './report/open-work';
export type { Change, EntryPoint, Finding, LeftAlone, Migration, PackageState, PackageStatus } from './result';
export type { RuleId } from './rules/catalogue';
export { UsageError } from './usage-error';
