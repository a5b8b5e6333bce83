import browser, { type Runtime, type Tabs } from 'webextension-polyfill';
import { dispatch } from '../../protocol/dispatch.ts';
import type { BackgroundCalls, FrameEvent, Handlers, Message } from '../../protocol/messages.ts';
import { sendToFrame } from '../send-to-frame.ts';
import { watchRedirects } from './redirects.ts';
import { tellPanels } from './tell-panels.ts';

// Browsers stop an idle background at any time, so it only relays, and keeps nothing.

const handlers: Handlers<BackgroundCalls> = {
  async inject({ tabId, allFrames }): Promise<number[]> {
    // Without `injectImmediately`, Chromium waits for ever on a lazy frame that has not loaded.
    const injection = { target: { tabId, allFrames }, files: ['/content.js'], injectImmediately: true };
    const results = await browser.scripting.executeScript(injection);
    return results.flatMap((result) => (result && !result.error ? [result.frameId] : []));
  },
  relay: sendToFrame,
  describeTab: async ({ tabId }) => ({
    url: (await browser.tabs.get(tabId)).url,
    hasHostAccess: await browser.permissions.contains({ origins: ['<all_urls>'] }),
  }),
  async openTab({ url }): Promise<void> {
    await browser.tabs.create({ url });
  },
  watchRedirects,
};

function isPanel(sender: Runtime.MessageSender | undefined): boolean {
  return sender?.url === browser.runtime.getURL('panel.html');
}

browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) => {
  if (isPanel(sender)) return dispatch(handlers, message as Message<BackgroundCalls>);
  // A content script runs beside the page, so it may report on its own frame and ask for nothing.
  const tabId = sender.tab?.id;
  if (tabId === undefined) return undefined;
  return tellPanels({ ...(message as FrameEvent), tabId, frameId: sender.frameId ?? 0 });
});

// A panel holds a port, named after its tab, so that its opening and closing can be seen.
browser.runtime.onConnect.addListener((port) => {
  if (!isPanel(port.sender)) return;
  const tabId = Number(port.name);
  const onUpdated = (updated: number, { status, url }: Tabs.OnUpdatedChangeInfoType): void => {
    if (updated === tabId && (status || url)) void tellPanels({ kind: 'tab-updated', tabId });
  };
  browser.tabs.onUpdated.addListener(onUpdated);
  port.onDisconnect.addListener(() => {
    browser.tabs.onUpdated.removeListener(onUpdated);
    void dispatch(handlers, {
      call: 'relay',
      request: { tabId, message: { call: 'release', request: null } },
    });
  });
});
