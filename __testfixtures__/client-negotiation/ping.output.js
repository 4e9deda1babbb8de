import { Client } from '@modelcontextprotocol/client'

const client = new Client({ name: 'monitor', version: '1.0.0' }, { versionNegotiation: { mode: 'auto' } })
const report = console.error
;(client.getProtocolEra() === 'modern' ? client.discover() : client.ping()).catch(report)
