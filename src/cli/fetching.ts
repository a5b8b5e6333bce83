import { subscribe } from 'node:diagnostics_channel';
import type { DiagnosticsChannel } from 'undici';
import { Fetcher } from '../net/fetcher.ts';
import { createNodeTransport } from '../node/transport.ts';
import type { InputOptions } from './options.ts';
import { warn } from './terminal.ts';

export function createFetcher(options: InputOptions, isBatch: boolean): Fetcher {
  const { header, timeout, delay, perHost, retries, robots, allowPrivate, verbose } = options;
  if (verbose) printHeaders();
  return new Fetcher({
    ...createNodeTransport(),
    headers: header,
    timeout: timeout * 1000,
    delay: delay * 1000,
    perHost,
    retries,
    robots: robots && isBatch,
    allowPrivate,
  });
}

/** Listens to the HTTP client itself, so that the headers are those on the wire. */
function printHeaders(): void {
  subscribe('undici:client:sendHeaders', (message) => {
    const { headers } = message as DiagnosticsChannel.ClientSendHeadersMessage;
    warn(headers.trimEnd().replaceAll('\r', '').replace(/^/gm, '> '));
  });
  subscribe('undici:request:headers', (message) => {
    const { request, response } = message as DiagnosticsChannel.RequestHeadersMessage;
    const fields = response.headers.map((part, index) => (index % 2 === 0 ? `\n< ${part}: ` : part));
    warn(`< ${response.statusCode} ${response.statusText} (${request.path})${fields.join('')}`);
  });
}
