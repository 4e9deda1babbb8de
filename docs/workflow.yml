# Copy to .github/workflows/mcp-v2.yml, and replace OWNER with the account that hosts mcp-v2-transforms.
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
      - uses: OWNER/mcp-v2-transforms@main
        with:
          path: .
          fail-on-open-work: true
