export { transform as mocks } from './transform';
export { expectedConfigFields, recordedConfigReads } from './recorded-configs';
export { updateServerDoubles } from './server-doubles';
