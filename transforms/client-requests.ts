import { clientQuestions } from '../lib/features/questions';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(clientQuestions);
