export { transform as imports } from './transform';
export { filesHeldOnV1 } from './v1-libraries';
export { V1_LIBRARY } from './rules';
