import { fact } from '../../mcp/analysis';
import type { Call } from '../../source/ast';
import type { Field } from './config-object';

/** The arguments that the pass is putting into a config as its schema, for the passes that share its analysis. */
export const schemasUnderWay = fact(() => new Map<Call, Field>());
