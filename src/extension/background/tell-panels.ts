import browser from 'webextension-polyfill';
import type { PanelEvent } from '../../protocol/messages.ts';

export async function tellPanels(event: PanelEvent): Promise<void> {
  // This fails when no panel is open, and then nobody needs to know.
  await browser.runtime.sendMessage({ event }).catch(() => {});
}
