import { zod } from '../lib/features/zod';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(zod);
