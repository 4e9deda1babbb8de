export { transform as imports } from './transform';
export { librariesToRaise } from './v1-libraries';
export { filesHeldOnV1 } from './v1-library-holds';
export { V1_LIBRARY } from './rules';
