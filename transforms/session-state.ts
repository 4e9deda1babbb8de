import { sessionState } from '../lib/features/sessions';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(sessionState);
