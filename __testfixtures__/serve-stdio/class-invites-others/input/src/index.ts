import { AnyTransport } from './any-transport.js';
import { ProtectedField } from './protected-field.js';

if (process.env.ANY) await new AnyTransport('any').start();
else await new ProtectedField('protected').start();
