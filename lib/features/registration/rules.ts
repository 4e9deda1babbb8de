import { defineRule } from '../../rules/rule';

export const REGISTRATION = defineRule({
  id: 'registration',
  level: 'todo',
  summary: 'A tool, prompt, resource or handler is registered in a way that could not be rewritten safely.',
  step: 'Call registerTool, registerPrompt or registerResource with a config object.',
  cases: {
    shape: {
      when: 'A callback type over a shape or a schema',
      step: 'Let the type take schemas only, and put z.object(...) around the shapes that callers pass.',
    },
    directive: {
      when: 'A @ts-expect-error or @ts-ignore above the callback',
      step: 'Move that comment to the line that the compiler now reports. If it reports none, waive this TODO.',
    },
    properties: {
      when: 'A subtype of Tool with a type of its own for inputSchema',
      step: "Declare it as Tool['inputSchema'], or describe its properties with type aliases that hold only JSON values.",
    },
    overload: {
      when: 'A type taken from the parameters of registerTool or registerPrompt',
      step: 'Write the type out, with the schemas and callback arguments that this project uses.',
    },
    method: {
      when: 'A request handler for a custom schema',
      step: "Pass the method name and schemas instead: setRequestHandler('name', { params, result }, handler).",
    },
  },
});
