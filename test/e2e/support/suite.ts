import { afterAll, beforeAll, beforeEach, describe, inject, onTestFailed } from 'vitest';
import { findBrowser, wantedBrowsers } from '../../../src/cli/browser/find-browser.ts';
import { DevTools } from './devtools.ts';
import { TestServer } from './server.ts';

/**
 * Declares the tests once for each browser, or for the one in TAGSCOPE_BROWSER. They share one browser and one server,
 * whose list of requests is emptied before each test. A failure leaves a screenshot.
 */
export function inEachBrowser(
  title: string,
  declareTests: (devtools: DevTools, server: TestServer) => void,
  extensionFolder = () => inject('extensionFolder'),
) {
  for (const name of wantedBrowsers()) {
    describe.skipIf(!findBrowser(name))(`${title} in ${name}`, () => {
      const devtools = new DevTools(name);
      const server = new TestServer();
      beforeAll(async () => void (await Promise.all([devtools.start(extensionFolder()), server.start()])));
      afterAll(async () => void (await Promise.all([devtools.stop(), server.stop()])));
      beforeEach(({ task }) => {
        server.requests.length = 0;
        onTestFailed(async () => {
          const path = await devtools
            .screenshot(`failed-${task.name.replace(/\W+/g, '-').slice(0, 60)}`)
            .catch(() => null);
          if (path) console.error(`The panel at the failure: ${path}`);
        });
      });
      declareTests(devtools, server);
    });
  }
}
