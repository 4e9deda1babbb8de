import { serverFactory } from '../lib/features/shared-server';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(serverFactory);
