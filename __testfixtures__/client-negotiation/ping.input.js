import { Client } from '@modelcontextprotocol/client'

const client = new Client({ name: 'monitor', version: '1.0.0' })
const report = console.error
client.ping().catch(report)
