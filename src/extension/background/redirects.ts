import browser, { type WebRequest } from 'webextension-polyfill';
import { tellPanels } from './tell-panels.ts';

const FILTER: WebRequest.RequestFilter = { urls: ['<all_urls>'], types: ['xmlhttprequest'] };
/** Longer than a request of ours waits for its headers. */
const WATCH_TIME = 120_000;

let stopTimer: ReturnType<typeof setTimeout> | undefined;

/** For a while, tells the panels where their own requests are redirected, which `fetch` hides from its caller. */
export function watchRedirects(): void {
  const { onHeadersReceived } = browser.webRequest;
  if (!onHeadersReceived.hasListener(report)) onHeadersReceived.addListener(report, FILTER, ['responseHeaders']);
  clearTimeout(stopTimer);
  stopTimer = setTimeout(() => onHeadersReceived.removeListener(report), WATCH_TIME);
}

function report(details: WebRequest.OnHeadersReceivedDetailsType): void {
  const { url, statusCode: status, initiator, originUrl, responseHeaders } = details;
  const isOurs = `${initiator ?? originUrl}/`.startsWith(browser.runtime.getURL(''));
  if (!isOurs || status < 300 || status >= 400) return;
  const location = responseHeaders?.find(({ name }) => name.toLowerCase() === 'location')?.value ?? null;
  void tellPanels({ kind: 'redirected', url, status, location });
}
