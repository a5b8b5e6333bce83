interface Header {
  name: string;
  value: string;
}

/** The part of a HAR entry that is used here. */
interface HarEntry {
  _resourceType?: string;
  startedDateTime: string;
  request: { method: string; url: string; headers: Header[] };
  response: { status: number; headers: Header[] };
  getContent(callback: (content: string | null, encoding?: string) => void): void;
}

/** The callback forms, which are the only ones that mean the same in both browsers. */
declare const chrome: {
  devtools: { network: { onRequestFinished: { addListener(listener: (entry: HarEntry) => void): void } } };
};

export interface RecordedResponse {
  url: string;
  method: string;
  /** Milliseconds since the epoch. */
  startTime: number;
  contentType: string | undefined;
  /** `text` is null once DevTools has dropped the body, and base64 if it does not take the body for text. */
  readContent(): Promise<{ text: string | null; isBase64: boolean }>;
}

export interface Recording {
  /** When DevTools was opened, in milliseconds since the epoch. */
  since: number;
  responses: readonly RecordedResponse[];
}

/** Enough for a page of many frames and the pages before it, to which Back can return. */
const KEPT_RESPONSES = 2000;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

function headerValue(headers: readonly Header[], wanted: string): string | undefined {
  return headers.findLast(({ name }) => name.toLowerCase() === wanted)?.value;
}

function isDocument({ _resourceType, request }: HarEntry): boolean {
  // Firefox does not give the type, but sends this header with navigations alone.
  if (_resourceType === undefined) return headerValue(request.headers, 'upgrade-insecure-requests') !== undefined;
  return _resourceType === 'document';
}

/** A growing list of the responses to navigations. Their bodies stay with DevTools until they are asked for. */
export function recordResponses(): Recording {
  const responses: RecordedResponse[] = [];
  chrome.devtools.network.onRequestFinished.addListener((entry) => {
    if (!isDocument(entry) || REDIRECTS.has(entry.response.status)) return;
    responses.push({
      url: entry.request.url,
      method: entry.request.method,
      startTime: Date.parse(entry.startedDateTime),
      contentType: headerValue(entry.response.headers, 'content-type'),
      readContent: () =>
        new Promise((resolve) => {
          entry.getContent((content, encoding) => resolve({ text: content ?? null, isBase64: encoding === 'base64' }));
        }),
    });
    if (responses.length > KEPT_RESPONSES) responses.shift();
  });
  return { since: Date.now(), responses };
}
