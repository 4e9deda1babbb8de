export { TASKS } from './rules';
export { transform as tasks } from './transform';
