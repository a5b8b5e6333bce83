import browser from 'webextension-polyfill';
import { type Outcome, unwrap } from '../protocol/dispatch.ts';
import type { BackgroundCalls, RequestOf } from '../protocol/messages.ts';

export async function sendToFrame({ tabId, frameId, message }: RequestOf<BackgroundCalls, 'relay'>): Promise<unknown> {
  return unwrap(await browser.tabs.sendMessage<unknown, Outcome>(tabId, message, { frameId }));
}
