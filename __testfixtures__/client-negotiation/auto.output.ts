import { Client, type ClientOptions } from '@modelcontextprotocol/client';
import { Client as Database } from 'pg';

const about = { name: 'caller', version: '1.0.0' };

export const bare = new Client(about, { versionNegotiation: { mode: 'auto' } });
export const empty = new Client(about, { versionNegotiation: { mode: 'auto' } });
export const capable = new Client(about, {
  capabilities: { elicitation: {} }, // asked for by the shop
  versionNegotiation: { mode: 'auto' },
});
export const given = (options?: ClientOptions) =>
  new Client(about, { versionNegotiation: { mode: 'auto' }, ...options });
export const decided = new Client(about, { versionNegotiation: { mode: 'legacy' } });
export const database = new Database({ port: 5432 });

class Named extends Client {
  constructor(name: string) {
    super({ name, version: '1.0.0' }, { versionNegotiation: { mode: 'auto' } });
  }
}
class Plain extends Client {}

export const subclasses = [new Named('a'), new Plain(about, { versionNegotiation: { mode: 'auto' } })];
