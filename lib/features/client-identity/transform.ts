import { closure, unique } from '../../collections';
import { fact, factByFile } from '../../mcp/analysis';
import type { Call } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import type { Pass, Transform } from '../../transform/transform';
import {
  contextSourceAt,
  wrapLoosely,
  declareContext,
  nameOfContext,
  passContext,
  takeContext,
  type ContextSource,
} from '../context';
import { identityReads } from './reads';

interface Read {
  call: Call;
  name: string;
  source: ContextSource;
}

const CLIENT_INFO = { key: 'CLIENT_INFO_META_KEY', type: 'Implementation' };
const CLIENT_CAPABILITIES = { key: 'CLIENT_CAPABILITIES_META_KEY', type: 'ClientCapabilities' };

const readsInRequests = fact((analysis): Read[] =>
  identityReads(analysis).flatMap(({ call, name }) => {
    const source = contextSourceAt(analysis, call);
    return source ? [{ call, name, source }] : [];
  }),
);

const sources = fact(analysis => [
  ...closure(
    readsInRequests(analysis).map(({ source }) => source),
    ({ calls = [] }) => calls.map(({ source }) => source),
  ),
]);

const readsIn = factByFile(readsInRequests, ({ call }) => call);
const sourcesIn = factByFile(sources, ({ fn }) => fn);
const signaturesIn = factByFile(
  analysis => unique(sources(analysis).flatMap(({ signatures = [] }) => signatures)),
  signature => signature,
);
const helperCallsIn = factByFile(
  analysis => sources(analysis).flatMap(({ fn, calls = [] }) => calls.map(each => ({ ...each, helper: fn }))),
  ({ call }) => call,
);

function readEnvelopeFirst(edit: FileEdit, { call, name, source }: Read): void {
  const { key, type } = name === 'getClientVersion' ? CLIENT_INFO : CLIENT_CAPABILITIES;
  let envelope = [nameOfContext(source), 'mcpReq', 'envelope'].join(source.isOptional ? '?.' : '.');
  // The SDK types the envelope as `{}`.
  if (edit.file.isTypeScript) {
    envelope = `(${envelope} as Record<string, ${edit.sdk(type, 'type', 'server')}> | undefined)`;
  }
  wrapLoosely(edit, call, `${envelope}?.[${edit.sdk(key, 'value', 'server')}] ?? `, '');
}

const readFromRequests: Pass = (edit, analysis) => {
  const { file } = edit;
  for (const read of readsIn(analysis, file)) readEnvelopeFirst(edit, read);
  for (const { call, helper, source } of helperCallsIn(analysis, file)) passContext(edit, call, helper, source);
  for (const source of sourcesIn(analysis, file)) takeContext(edit, source);
  for (const signature of signaturesIn(analysis, file)) declareContext(edit, signature);
};

export const transform = {
  id: 'client-identity',
  purpose: "Handlers read the client's name and capabilities from the request",
  rules: [],
  passes: [readFromRequests],
} satisfies Transform;
