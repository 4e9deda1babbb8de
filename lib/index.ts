export { migrate } from './migrate';
export type { MigrateOptions, TransformOptions } from './options';
export type { LeftAlone } from './place';
export type { JsonReport } from './report/json-schema';
export { hasOpenWork } from './report/open-work';
export type { Change, EntryPoint, Finding, Migration, PackageState, PackageStatus } from './result';
export type { RuleId } from './features/catalogue';
export { UsageError } from './usage-error';
