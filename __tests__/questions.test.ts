// Rewritten questions, put to real clients of both eras.
import {
  CreateMessageRequestSchema,
  ElicitRequestSchema,
  ListRootsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readTree } from './fixture-list';
import {
  ERAS,
  Project,
  callText,
  connectHttp,
  connectStdio,
  modernRequest,
  openPipe,
  post,
  startHttp,
  type AnyClient,
  type Era,
} from './support';

const CAPABLE = { elicitation: { form: {} }, sampling: {}, roots: {} };
const ACCEPT = { action: 'accept', content: {} };
const SAMPLE = { role: 'assistant', model: 'm', content: { type: 'text', text: 'fine' } };

let project: Project;

beforeAll(async () => {
  project = new Project(readTree('__testfixtures__/client-requests/asks/input'));
  await project.migrate();
});

afterAll(() => project.remove());

/** Gives the questions that the client was asked. Each takes its answer from the front of `answers`. */
function answerWith(client: AnyClient, era: Era, answers: object[]): string[] {
  const asked: string[] = [];
  const isOld = era === '2025';
  client.setRequestHandler(isOld ? ElicitRequestSchema : 'elicitation/create', async ({ params }) => {
    asked.push(params.message);
    return answers.shift();
  });
  client.setRequestHandler(isOld ? CreateMessageRequestSchema : 'sampling/createMessage', async () => SAMPLE);
  client.setRequestHandler(isOld ? ListRootsRequestSchema : 'roots/list', async () => ({
    roots: [{ uri: 'file:///a' }],
  }));
  return asked;
}

describe.for(['stdio', 'http'] as const)('over %s', transport => {
  async function connect(era: Era, capabilities: object): Promise<AnyClient> {
    if (transport === 'stdio') return connectStdio(project, 'src/stdio.ts', era, { capabilities });
    const { url } = await startHttp(project, 'src/http.ts');
    return connectHttp(url, era, { capabilities, awaitsStream: era === '2025' });
  }

  test.for(ERAS)('a %s client is asked each question once, and its answers count', async era => {
    const client = await connect(era, CAPABLE);
    const answers: object[] = [];
    const asked = answerWith(client, era, answers);
    const book = (answer: object): Promise<string> => {
      answers.push(answer);
      return callText(client, 'book', { day: 'Friday' });
    };

    expect(await book({ action: 'accept', content: { guests: 4 } })).toBe('accept 4');
    expect(await book({ action: 'decline' })).toBe('decline undefined');
    expect(await book({ action: 'cancel' })).toBe('cancel undefined');
    await expect(book({ action: 'accept', content: { guests: 'many' } })).rejects.toThrow(
      'Elicitation response content does not match requested schema: data/guests must be number',
    );
    await expect(callText(client, 'book', { day: 'Monday' })).rejects.toThrow('Closed');
    expect(asked.splice(0)).toEqual(Array(4).fill('How many on FRIDAY?'));

    answers.push(ACCEPT, ACCEPT, { action: 'decline' }, ACCEPT, ACCEPT, ACCEPT);
    expect(await callText(client, 'drop', { table: 'logs' })).toBe('kept at last');
    expect(await callText(client, 'drop', { table: 'logs' })).toBe('dropped 1');
    expect(asked).toEqual(['Drop logs?', 'Sure?', 'Sure?', 'Drop logs?', 'Sure?', 'Sure?']);

    answers.push({ action: 'accept', content: { name: 'Ada' } });
    expect(await client.readResource({ uri: 'user://name' })).toMatchObject({ contents: [{ text: 'Ada' }] });
    expect(await callText(client, 'review')).toBe('fine');
    expect(await client.getPrompt({ name: 'where' })).toMatchObject({ messages: [{ content: { text: 'file:///a' } }] });
  });

  test.for(ERAS)('a question that a %s client cannot answer fails inside the handler', async era => {
    const client = await connect(era, {});
    await expect(callText(client, 'book', { day: 'Friday' })).rejects.toThrow(
      'Client does not support form elicitation.',
    );
    if (transport === 'http' && era === '2025') return;
    expect(await callText(client, 'review')).toBe('no review');
    await expect(client.getPrompt({ name: 'where' })).rejects.toMatchObject({ code: -32601 });
  });
});

interface Asking {
  inputRequests: Record<string, { params: { message: string } }>;
  requestState?: string;
}

const drop = (table: string, retry: object = {}) =>
  modernRequest('tools/call', {
    name: 'drop',
    arguments: { table },
    _meta: { 'io.modelcontextprotocol/clientCapabilities': CAPABLE },
    ...retry,
  });

const keyOf = (result: unknown): string => Object.keys((result as Asking).inputRequests)[0]!;
const questionOf = (result: unknown): string => (result as Asking).inputRequests[keyOf(result)]!.params.message;

test('a retry may reach another process', async () => {
  const replicas = [await startHttp(project, 'src/http.ts'), await startHttp(project, 'src/http.ts')];
  let retry = {};
  for (const [round, question] of ['Drop logs?', 'Sure?', 'Sure?'].entries()) {
    const { result } = (await post(replicas[round % 2]!.url, drop('logs', retry))).messages[0]!;
    expect(questionOf(result)).toBe(question);
    retry = { inputResponses: { [keyOf(result)]: ACCEPT }, requestState: result?.requestState };
  }
  const { messages } = await post(replicas[1]!.url, drop('logs', retry));
  expect(messages).toMatchObject([{ result: { content: [{ text: 'dropped 1' }] } }]);
});

test('an answer counts only for its own question, and what comes in the state is checked too', async () => {
  const pipe = openPipe(project, 'src/stdio.ts');
  const resultOf = async (table: string, retry?: object): Promise<unknown> =>
    (await pipe.ask(drop(table, retry))).result;
  const key = keyOf(await resultOf('logs'));

  expect(questionOf(await resultOf('users', { inputResponses: { [key]: ACCEPT } }))).toBe('Drop users?');
  expect(questionOf(await resultOf('logs', { inputResponses: { answer: ACCEPT } }))).toBe('Drop logs?');
  for (const requestState of ['{', 'null', '7']) {
    expect(questionOf(await resultOf('logs', { requestState }))).toBe('Drop logs?');
  }
  const invalid = { [key]: { action: 'yes' } };
  for (const retry of [{ inputResponses: invalid }, { requestState: JSON.stringify(invalid) }]) {
    const refusal = { isError: true, content: [{ text: 'Invalid result for elicitation/create' }] };
    expect(await resultOf('logs', retry)).toMatchObject(refusal);
  }
});
