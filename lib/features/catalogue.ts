import { unique } from '../collections';
import { MANIFEST_RULES, type ManifestRuleId } from '../manifest/rule';
import type { Rule } from '../rules/rule';
import { TRANSFORMS, type TransformRuleId } from './index';

export type RuleId = TransformRuleId | ManifestRuleId;

/** Every rule. The reports and the rule reference are made from it. */
export const RULES = unique([...TRANSFORMS.flatMap(({ rules }) => rules), ...MANIFEST_RULES]) as Rule<RuleId>[];
