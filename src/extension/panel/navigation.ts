import browser from 'webextension-polyfill';
import type { Unsubscribe } from '../../panel/host.ts';
import type { DocumentIdentity } from '../../protocol/messages.ts';
import { callFrame, frameIsGone, onPanelEvent, TOP_FRAME } from './calls.ts';

/** A check that races with the swap of documents can miss it, which would leave the old page on show. */
const SECOND_LOOK_DELAY = 1000;

/**
 * Tells when the tab may hold another document. Neither signal is exact: DevTools' own also comes for `pushState` in
 * Chromium, and only once the page has loaded in Firefox, where the tab's updates come sooner but for many reasons.
 */
export function onPossibleNavigation(listener: (signal: 'devtools' | 'tab') => void): Unsubscribe {
  const tell = (): void => {
    listener('devtools');
    setTimeout(() => listener('tab'), SECOND_LOOK_DELAY);
  };
  browser.devtools.network.onNavigated.addListener(tell);
  const unsubscribe = onPanelEvent(({ kind }) => kind === 'tab-updated' && listener('tab'));
  return () => {
    browser.devtools.network.onNavigated.removeListener(tell);
    unsubscribe();
  };
}

/** Null if the tab's document has no content script. */
export function identifyDocument(): Promise<DocumentIdentity | null> {
  return callFrame(TOP_FRAME, 'identify', null).catch(frameIsGone);
}
