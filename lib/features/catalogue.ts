import { unique } from '../collections';
import { MANIFEST } from '../manifest/rule';
import type { Rule } from '../rules/rule';
import { TRANSFORMS, type TransformRuleId } from './index';

export type RuleId = TransformRuleId | typeof MANIFEST.id;

/** Every rule. The reports and the rule reference are made from it. */
export const RULES = unique([...TRANSFORMS.flatMap(({ rules }) => rules), MANIFEST]) as Rule<RuleId>[];
