export { standInFor } from './stand-in';
