import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse } from '../../src/core/parse/parse.ts';
import { hasPublicData, readRealPages } from '../support/public-data.ts';
import { AWKWARD_PAGES, COMMON_SELECTORS } from '../support/selector-cases.ts';
import { hasChromium, openPlainPage } from './support/plain-page.ts';

describe.skipIf(!hasChromium)('select agrees with querySelectorAll', () => {
  let chromium: Awaited<ReturnType<typeof openPlainPage>>;
  beforeAll(async () => {
    chromium = await openPlainPage();
  });
  afterAll(() => chromium?.close());

  /** Each selector's matches, as their numbers among all elements. */
  async function bothAnswers(html: string, selectors: string[]) {
    const theirs = await chromium.page.evaluate(
      (markup, list) => {
        const parsed = new DOMParser().parseFromString(markup, 'text/html');
        const numbers = new Map(Array.from(parsed.querySelectorAll('*'), (element, index) => [element, index]));
        return list.map((css) => `${css}: ${Array.from(parsed.querySelectorAll(css), (found) => numbers.get(found))}`);
      },
      html,
      selectors,
    );
    const document = parse(html, { scripting: false });
    const numbers = new Map(document.select('*').map((tag, index) => [tag, index]));
    const ours = selectors.map((css) => `${css}: ${document.select(css).map((tag) => numbers.get(tag))}`);
    return { ours, theirs };
  }

  test.each(AWKWARD_PAGES)('on $name', async ({ html, selectors }) => {
    const { ours, theirs } = await bothAnswers(html, [...selectors, ...COMMON_SELECTORS]);
    expect(ours).toEqual(theirs);
  });

  test.skipIf(!hasPublicData)('on every real page', { timeout: 600_000 }, async () => {
    const disagreements: string[] = [];
    let matched = 0;
    for (const { name, html } of readRealPages()) {
      const { ours, theirs } = await bothAnswers(html, COMMON_SELECTORS);
      disagreements.push(...COMMON_SELECTORS.filter((_, i) => ours[i] !== theirs[i]).map((css) => `${name} ${css}`));
      matched += ours.filter((answer) => !answer.endsWith(': ')).length;
    }
    expect(disagreements).toEqual([]);
    expect(matched).toBeGreaterThan(10_000);
  });
});
