import { expect, test } from 'vitest';
import { selectedInElements, selectInElements } from './support/elements-panel.ts';
import { inEachBrowser } from './support/suite.ts';

const QUOTED = "<a HREF='x' id=y>link</a>";

inEachBrowser('The panel and its page', (devtools, server) => {
  const rows = () => devtools.getByRole('treeitem').texts();
  const showServed = () => devtools.getByRole('button', 'Served').click();
  const outlined = () =>
    devtools.inPage(() =>
      document
        .getAnimations()
        .map(({ effect }) => (effect as KeyframeEffect).target?.id)
        .sort(),
    );

  test('says where the served source came from', async () => {
    await devtools.open(server.serve('/cached', QUOTED), { afterLoad: true });
    await showServed();
    await expect.poll(rows).toContain(QUOTED);
    expect(await devtools.text()).toContain("From the browser's cache");
    await devtools.goto(server.serve('/recorded', QUOTED));
    await expect.poll(() => devtools.text()).toContain('Recorded response');
    expect(server.requests.map(({ url }) => url)).toEqual(['/cached', '/recorded']);
  });

  test('asks before a reload that may send a form again', async () => {
    server.serve('/answer', { body: QUOTED, headers: { 'cache-control': 'no-store' } });
    await devtools.open(server.url('/answer'), { afterLoad: true });
    await showServed();
    await devtools.getByRole('button', 'Reload and capture').click();
    await devtools.getByRole('button', 'Cancel').click();
    await devtools.getByRole('button', 'Reload and capture').click();
    await devtools.getByRole('dialog', 'Send the form again?').first();
    expect(server.count('/answer')).toBe(1);
    await devtools.getByRole('button', 'Reload anyway').click();
    await expect.poll(rows).toContain(QUOTED);
    expect(server.count('/answer')).toBe(2);
  });

  test.each(['Live', 'Served'])('ties %s rows to their elements', async (view) => {
    await devtools.open(
      server.serve(
        '/tied',
        `<p id="one">1</p><p id="two">2</p><div style="height: 9000px"></div><h2 id="far">far</h2>
        <script>document.body.prepend(document.createElement('hr'))</script>`,
      ),
    );
    await devtools.getByRole('button', view).click();
    await devtools.getByRole('treeitem', /id="two"/).hover();
    await expect.poll(outlined).toEqual(['two']);

    await devtools.getByRole('searchbox', 'Filter').fill('p');
    await devtools.getByRole('button', 'Outline matches in the page').click();
    await expect.poll(outlined).toEqual(['one', 'two']);
    await devtools.getByRole('searchbox', 'Filter').fill('');
    await expect.poll(outlined).toEqual([]);

    await devtools.getByRole('treeitem', /id="far"/).click();
    await devtools.getByRole('button', 'Scroll into view').click();
    await expect.poll(() => devtools.inPage(() => scrollY)).toBeGreaterThan(8000);
    await devtools.getByRole('button', /^Reveal in/).click();
    await expect.poll(() => selectedInElements(devtools)).toBe('far');

    await selectInElements(devtools, '#one');
    await devtools.driver.show('tagscope');
    await expect
      .poll(() => devtools.getByCss('[role=treeitem][aria-selected=true]').texts())
      .toEqual(['<p id="one">1</p>']);
  });

  test('starts on the element that was being inspected', async () => {
    await devtools.driver.closeDevTools();
    await devtools.goto(server.serve('/inspected', '<main><div><b id="deep">deep</b></div></main>'));
    await selectInElements(devtools, '#deep');
    await devtools.driver.show('tagscope');
    await expect
      .poll(() => devtools.getByCss('[role=treeitem][aria-selected=true]').texts())
      .toEqual(['<b id="deep">deep</b>']);
  });
});
