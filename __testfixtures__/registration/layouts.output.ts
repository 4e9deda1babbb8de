import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";

const server = new McpServer({ name: "a", version: "1" });

server.registerTool(
  "own-lines",
  {
    // Shown to the model.
    description: `Finds:
  - towns`,
    inputSchema: {
      // The town.
      town: z.string(),
    }, // eslint-disable-line camelcase
  },
  async () => ({ content: [] }),
);

server.registerTool("hugged", {
  description: "Finds a town",
  inputSchema: {
    town: z.string(),
  },
}, async () => {
  return { content: [] };
});

server.registerTool(
  "one-field",
  { inputSchema: { town: z.string() } },
  async () => ({ content: [] }),
);

server.registerTool(
  "no-field",
  {},
  // Nothing to say.
  async () => ({ content: [] }),
);

server.registerTool("mixed", /* why */ {
  description: "Finds a town",
  inputSchema: { town: z.string() },
},
  async () => ({ content: [] }));
