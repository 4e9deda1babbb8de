import { handlerContext } from '../lib/features/context';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(handlerContext);
