import { checkLimit } from '../../core/limits.ts';
import type { LiveFrame } from '../../protocol/live-page.ts';
import type { ResponseTraits } from '../../protocol/messages.ts';
import type { MissingSource, Served, ServedSource } from '../../protocol/served-source.ts';
import type { RecordedResponse, Recording } from '../devtools/recorded-responses.ts';
import { callFrame, frameIsGone, unpack } from './calls.ts';
import { delay } from './delay.ts';
import { bytesOf, findResponse, recoverBytes } from './match-response.ts';

/** DevTools tells of a response a little after the page has it. */
const RECORDING_DELAY = 1500;
const POLL_INTERVAL = 30;

function describe(frame: LiveFrame | undefined): Promise<ResponseTraits | null> | null {
  return frame ? callFrame(frame.frameId, 'describeResponse', { captureId: frame.captureId }).catch(frameIsGone) : null;
}

async function awaitResponse(recording: Recording, traits: ResponseTraits): Promise<RecordedResponse | undefined> {
  const deadline = traits.navigationStart > recording.since ? Date.now() + RECORDING_DELAY : 0;
  while (!findResponse(recording.responses, traits) && Date.now() < deadline) {
    await delay(POLL_INTERVAL);
  }
  return findResponse(recording.responses, traits);
}

async function readCache(frameId: number, { url, size }: ResponseTraits): Promise<Body<Uint8Array> | undefined> {
  const cached = await callFrame(frameId, 'readCache', { url });
  if (!cached) return undefined;
  const body = bytesOf(atob(await unpack(frameId, cached.base64)));
  // The cache may hold a later answer for this address, or the GET that came before a POST.
  return body.length === size ? { body, contentType: cached.contentType } : undefined;
}

type Body<Content> = { body: Content; contentType: string };

async function readSource(
  frameId: number,
  traits: ResponseTraits,
  response: RecordedResponse | undefined,
): Promise<(Body<ServedSource['body']> & Pick<ServedSource, 'origin'>) | undefined> {
  if (traits.srcdoc !== null) return { origin: 'srcdoc', body: traits.srcdoc, contentType: 'text/html' };
  checkLimit('source', traits.size);
  const text = await response?.readText();
  const readCached = async (): Promise<Body<Uint8Array> | undefined> =>
    response && response.method !== 'GET' ? undefined : readCache(frameId, traits);
  // DevTools gives an empty text for a body that it has dropped.
  if (!response || typeof text !== 'string' || (text === '' && traits.size > 0)) {
    const cached = await readCached();
    return cached && { ...cached, origin: 'cache' };
  }
  const contentType = response.contentType ?? traits.contentType;
  const bytes = recoverBytes(text, traits.size);
  if (bytes) return { origin: 'recorded', body: bytes, contentType };
  // Bytes are worth more than text, since another encoding can be tried on them.
  const cached = await readCached();
  const isSame = cached && new TextDecoder(traits.encoding).decode(cached.body) === text;
  return { origin: 'recorded', body: isSame ? cached.body : text, contentType };
}

export async function findServedSource(
  recording: Recording,
  frame: LiveFrame | undefined,
  top: LiveFrame | undefined,
): Promise<Served> {
  const missing = async (message: string, reloadHelps: boolean): Promise<MissingSource> => {
    const traits = await describe(top);
    const method = traits && findResponse(recording.responses, traits)?.method;
    return {
      kind: 'missing',
      message,
      reloadHelps,
      method: method === 'GET' || method === 'POST' ? method : 'unknown',
    };
  };
  const traits = await describe(frame);
  if (!frame || !traits) return missing('The page has changed since it was captured. Refresh.', false);
  const isFetched = /^(https?|file):/.test(traits.url);
  if (!isFetched && traits.srcdoc === null) return missing('No server sent this document.', false);

  const response = isFetched ? await awaitResponse(recording, traits) : undefined;
  const source = await readSource(frame.frameId, traits, response);
  if (source) {
    return {
      ...source,
      kind: 'source',
      url: isFetched ? traits.url : frame.baseUrl,
      browserEncoding: traits.encoding,
      scripting: traits.scripting,
    };
  }
  const cause = response ? 'DevTools no longer holds the response' : 'DevTools did not record the response';
  return missing(`${cause}, and the browser's cache has no copy of it.`, true);
}
