const {Client} = require("@modelcontextprotocol/sdk/client/index.js")

module.exports = new Client(
  {name: "caller", version: "1.0.0"},
  {capabilities: {}, versionNegotiation: {mode: {pin: "2026-07-28"}}},
)
