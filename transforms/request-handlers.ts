import { requestHandlers } from '../lib/features/registration';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(requestHandlers);
