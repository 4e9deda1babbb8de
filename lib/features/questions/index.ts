export { transform as clientQuestions } from './transform';
