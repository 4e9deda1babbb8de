import { blockersTransform } from '../lib/features/blockers';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(blockersTransform);
