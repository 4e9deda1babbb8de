import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";

const server = new McpServer({ name: "a", version: "1" });

server.tool(
  "own-lines",
  // Shown to the model.
  `Finds:
  - towns`,
  {
    // The town.
    town: z.string(),
  }, // eslint-disable-line camelcase
  async () => ({ content: [] }),
);

server.tool("hugged", "Finds a town", {
  town: z.string(),
}, async () => {
  return { content: [] };
});

server.tool(
  "one-field",
  { town: z.string() },
  async () => ({ content: [] }),
);

server.tool(
  "no-field",
  // Nothing to say.
  async () => ({ content: [] }),
);

server.tool("mixed", /* why */ "Finds a town",
  { town: z.string() },
  async () => ({ content: [] }));
