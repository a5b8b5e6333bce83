import browser from 'webextension-polyfill';
import type { FrameEvent } from '../../protocol/messages.ts';

export async function report(event: FrameEvent): Promise<void> {
  try {
    await browser.runtime.sendMessage(event);
  } catch {
    // The extension has been removed or updated, and the page's console is not ours to write in.
  }
}
