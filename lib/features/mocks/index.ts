export { transform as mocks } from './transform';
export { expectedConfigFields, recordedConfigReads } from './recorded-configs';
