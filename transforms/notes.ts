import { notes } from '../lib/features/notes';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(notes);
