# Copy to .github/workflows/mcp-v2.yml.
name: MCP v2 migration

on: pull_request

permissions:
  contents: read
  pull-requests: write

# Two runs at once could each create the comment.
concurrency:
  group: mcp-v2-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  migration:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # The branch itself, not its merge with the base, so that annotations land on the right lines.
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false
      # The package holds the Action. Name it as you do for npx: with a version, or by its git URL.
      # Under .git it is no part of the project, and under _npx the commands in the report use npx.
      - run: npm install --prefix .git/_npx/mcp-v2 --no-audit --no-fund mcp-v2-transforms
      - uses: ./.git/_npx/mcp-v2/node_modules/mcp-v2-transforms
        with:
          path: .
          fail-on-open-work: true
