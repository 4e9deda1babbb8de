import { official } from '../lib/features/official';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(official);
