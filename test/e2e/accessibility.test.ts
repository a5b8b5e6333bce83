import axe from 'axe-core';
import { expect, test } from 'vitest';
import { page, panelSteps } from './panel-steps.ts';
import { inEachBrowser } from './support/suite.ts';

const BODY = `<h1>Title</h1><!-- note --><p id=a><div id=a class='box'>One <a href="/one">link</a> <a href="#none" rel=nofollow>two</a></div></span>
  <table><b>stray</b><tr><td><img src="/x.png"></table><script>document.body.append(Object.assign(document.createElement('a'), { href: '/late' }))</script>`;

inEachBrowser('accessibility', (devtools, server) => {
  const { row, click, choose, filter, shows } = panelSteps(devtools);

  async function violations() {
    await expect.poll(() => devtools.getByCss('[aria-busy=true]').count()).toBe(0);
    return devtools.inPanel(async () => {
      const results = await (globalThis as unknown as { axe: typeof axe }).axe.run({ iframes: false });
      return results.violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 150)} ${node.failureSummary}`),
      );
    });
  }

  async function open(theme: 'light' | 'dark', width: number) {
    await devtools.open(server.serve('/', page(BODY)), { width });
    await devtools.setTheme(theme);
    await devtools.driver.evaluate('panel', `(function () { ${axe.source} }).call(window)`);
  }

  test.each([
    ['light', 1000],
    ['dark', 500],
  ] as const)('axe finds no violation on any tab in the %s theme, %i px wide', async (theme, width) => {
    await open(theme, width);
    await click('Served');
    await row(/^<div/).click();
    const tabs = await devtools.getByRole('tablist', 'Tagscope').getByRole('tab').texts();
    expect(tabs).toHaveLength(7);
    for (const tab of tabs) {
      await devtools.getByRole('tab', tab).click();
      await expect.poll(async () => (await devtools.getByRole('tabpanel', tab).text()).length).toBeGreaterThan(80);
      expect.soft(await violations(), tab).toEqual([]);
    }
  });

  test('axe finds no violation in the filter, a menu or a dialog', async () => {
    await open('light', 1000);
    await click('Filter options');
    await filter('tbody td, a, t');
    await devtools.getByRole('option').first();
    await shows('relies on');
    expect.soft(await violations()).toEqual([]);
    await click('Table');
    expect.soft(await violations()).toEqual([]);
    await click('More');
    expect.soft(await violations()).toEqual([]);
    await devtools.press('Escape');
    await choose('More', /^Keyboard shortcuts/);
    expect.soft(await violations()).toEqual([]);
  });

  test('axe does find a violation that is put there', async () => {
    await open('light', 1000);
    await devtools.inPanel(() => void document.querySelector('header')?.append(document.createElement('button')));
    expect(await violations()).toEqual([expect.stringContaining('button-name')]);
  });
});
