import { launchChromium } from '../../../src/cli/browser/chromium.ts';
import { ensureBrowser, findBrowser, wantedBrowsers } from '../../../src/cli/browser/find-browser.ts';

/** Suites that compare with Chromium use `describe.skipIf(!hasChromium)`. */
export const hasChromium = wantedBrowsers().includes('chromium') && findBrowser('chromium') !== undefined;

/** A Puppeteer page on about:blank, in a Chromium without the extension that can reach only loopback. */
export async function openPlainPage() {
  const browser = await launchChromium({ ...ensureBrowser(['chromium']), headless: true, loopbackOnly: true });
  const [page] = await browser.pages();
  // tsx wraps inner functions in calls of this helper, which does not travel with the text of an evaluated function.
  await page.evaluate('globalThis.__name = (named) => named');
  return { page, close: () => browser.close() };
}
