import type { Client, ClientCapabilities } from '@modelcontextprotocol/client';
import { z } from 'zod';
import { UsageError } from '../usage-error';
import { readJsonFile } from './json-file';

/** Text that the question must hold. */
const when = z.string().default('');
const field = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]);

const answersSchema = z.strictObject({
  elicitation: z
    .array(
      z.strictObject({
        when,
        action: z.enum(['accept', 'decline', 'cancel']).default('accept'),
        content: z.record(z.string(), field).optional(),
      }),
    )
    .optional(),
  sampling: z.array(z.strictObject({ when, text: z.string() })).optional(),
  roots: z.array(z.strictObject({ uri: z.string().startsWith('file://'), name: z.string().optional() })).optional(),
});

export type Answers = z.infer<typeof answersSchema>;

export function readAnswers(file: string): Answers {
  const unusable = (reason: string): UsageError => new UsageError(`Cannot use the answers in ${file}: ${reason}.`);
  const answers = answersSchema.safeParse(readJsonFile(file, unusable));
  if (answers.success) return answers.data;
  const [issue] = answers.error.issues;
  throw unusable([z.core.toDotPath(issue?.path ?? []), issue?.message].filter(Boolean).join(': '));
}

/** Declares what there are answers for, and gives the first answer that fits each question. */
export function answerFrom(
  { elicitation, sampling, roots }: Answers,
  client: Client,
  onQuestion: (question: string, isAnswered: boolean) => void,
): void {
  const choose = <Answer extends { when: string }>(answers: Answer[], question: string): Answer => {
    const answer = answers.find(({ when }) => question.includes(when));
    onQuestion(question, answer !== undefined);
    if (!answer) throw new Error('No answer was given for this question.');
    return answer;
  };
  const declare = (capabilities: ClientCapabilities): void => client.registerCapabilities(capabilities);

  if (elicitation) {
    declare({ elicitation: { form: {}, url: {} } });
    client.setRequestHandler('elicitation/create', ({ params }) => {
      const { action, content } = choose(elicitation, params.message);
      return content ? { action, content } : { action };
    });
  }
  if (sampling) {
    declare({ sampling: {} });
    client.setRequestHandler('sampling/createMessage', ({ params }) => {
      const parts = params.messages.flatMap(({ content }) => content);
      const { text } = choose(sampling, parts.flatMap(part => (part.type === 'text' ? part.text : [])).join('\n'));
      return { role: 'assistant', model: 'answers-file', content: { type: 'text', text } };
    });
  }
  if (roots) {
    declare({ roots: {} });
    client.setRequestHandler('roots/list', () => ({ roots }));
  }
}
