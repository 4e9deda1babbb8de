import { serveStdio } from '../lib/features/stdio';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(serveStdio);
