import { expect, test } from 'vitest';
import { withHostInEachBrowser } from '../support/host-suite.ts';

withHostInEachBrowser('Requests', (devtools, server) => {
  test('show a redirect without following it, with no cookie and no Referer', async () => {
    await devtools.open(server.serve('/', { body: 'page', headers: { 'set-cookie': 'session=1' } }));
    const url = server.serve('/moved', { status: 307, headers: { location: '/there' } });
    const answer = await devtools.inPanel(async (address) => {
      const { status, headers } = await window.probe.host.fetch(address, { redirect: 'manual', credentials: 'omit' });
      return [status, headers.get('location')];
    }, url);
    expect(answer).toEqual([307, '/there']);
    expect(server.requests.map((request) => request.url)).toEqual(['/', '/moved']);
    expect(server.requests[1].headers).not.toHaveProperty('cookie');
    expect(server.requests[1].headers).not.toHaveProperty('referer');
  });

  test('open only http: and https: links', async () => {
    const open = (url: string) =>
      devtools.inPanel((link) => window.probe.host.openLink(link).then(() => 'opened', String), url);
    for (const url of ['javascript:void 0', ' JavaScript:void 0', 'data:text/html,x', 'about:blank', 'not a URL']) {
      expect(await open(url)).toContain('Only http: and https: links can be opened.');
    }
    expect(await open(server.serve('/opened', 'opened'))).toBe('opened');
    await expect.poll(() => server.count('/opened')).toBe(1);
  });
});
