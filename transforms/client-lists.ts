import { clientLists } from '../lib/features/clients';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(clientLists);
