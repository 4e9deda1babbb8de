import { type CallToolResult, type ListPromptsResult, Server, type Tool } from '@modelcontextprotocol/server';

type Link = { type: 'resource_link'; uri: string; name?: string };
type Attachment = { type: 'resource'; resource: { uri: string; text?: string; blob?: string } };
type Note = { type: 'text'; text: string; name?: string };

interface Appliance extends Tool {
  run(): Promise<{ content: (Note | Link)[] }>;
}

export abstract class Oven implements Appliance {
  name = 'oven';
  protected dials: Record<string, object> = {};

  // TODO(mcp-v2/registration): v2's Tool takes only JSON values as the properties of inputSchema, and this type allows more.
  // Declare it as Tool['inputSchema'], or describe its properties with type aliases that hold only JSON values.
  get inputSchema(): { type: 'object'; properties?: Record<string, object> } {
    return { type: 'object', properties: this.dials };
  }

  get manual(): Record<string, object> | undefined {
    return this.inputSchema.properties;
  }

  abstract run(): Promise<{ content: Link[] }>;
}

type Settings = { type: 'object'; properties: { [name: string]: object } };

// TODO(mcp-v2/registration): v2's Tool takes only JSON values as the properties of inputSchema, and this type allows more.
// Declare it as Tool['inputSchema'], or describe its properties with type aliases that hold only JSON values.
export interface Mixer extends Tool {
  inputSchema: Settings;
}

interface Dial {
  type: string;
}

// TODO(mcp-v2/registration): v2's Tool takes only JSON values as the properties of inputSchema, and this type allows more.
// Declare it as Tool['inputSchema'], or describe its properties with type aliases that hold only JSON values.
export interface Toaster extends Tool {
  inputSchema: { type: 'object'; properties: Record<string, Dial> };
}

export interface Kettle extends Tool {
  inputSchema: { type: 'object'; properties: Record<string, { type: string }> };
}

export interface Leaflet extends Omit<Tool, 'inputSchema'> {
  inputSchema: { type: 'object'; properties: Record<string, object> };
}

export function serve(server: Server, appliance: Appliance, attachments: Attachment[], notes: Note[]) {
  server.setRequestHandler('tools/call', async request => {
    if (request.params.name === 'attach') return { content: attachments } as CallToolResult;
    if (request.params.name === 'note') return { content: notes };
    return (await appliance.run()) as CallToolResult;
  });
}

export function list(server: Server, prompts: { name?: string }[]) {
  server.setRequestHandler('prompts/list', async () => ({ prompts }) as ListPromptsResult);
}
