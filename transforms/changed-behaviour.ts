import { changedBehaviour } from '../lib/features/changed-behaviour';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(changedBehaviour);
