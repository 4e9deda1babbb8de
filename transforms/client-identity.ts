import { clientIdentity } from '../lib/features/client-identity';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(clientIdentity);
