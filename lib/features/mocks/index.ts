export { transform as mocks } from './transform';
export { recordedConfigReads } from './recorded-configs';
