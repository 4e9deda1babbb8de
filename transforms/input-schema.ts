import { inputSchema } from '../lib/features/zod';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(inputSchema);
