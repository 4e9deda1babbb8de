import { imports } from '../lib/features/imports';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(imports);
