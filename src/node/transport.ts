import type { CookieJar } from 'tough-cookie';
import type { FetcherOptions } from '../net/fetcher.ts';
import { createProxyFetch } from './proxy.ts';

/**
 * The options that fit a Fetcher to Node: a `fetch` that keeps the cookies that it is given, in memory, and uses the
 * proxy that the environment names; and DNS for the rule on private addresses.
 */
export function createNodeTransport(): Pick<FetcherOptions, 'fetch' | 'resolveHost'> {
  const send = createProxyFetch();
  let cookies: Promise<CookieJar> | undefined;
  return {
    resolveHost,
    async fetch(url, given): Promise<Response> {
      const stored = await (await cookies)?.getCookieString(url);
      const cookie = joinCookies(given.headers.cookie, stored);
      const init = { ...given, headers: { 'user-agent': 'Tagscope', ...given.headers, ...(cookie && { cookie }) } };
      const response = await send(url, init);
      for (const header of response.headers.getSetCookie()) {
        cookies ??= import('tough-cookie').then(({ CookieJar }) => new CookieJar());
        await (await cookies).setCookie(header, url, { ignoreError: true });
      }
      return response;
    },
  };
}

/** A cookie that the server has set replaces the caller's of that name. */
function joinCookies(given = '', stored = ''): string {
  const nameOf = (pair: string): string => pair.split('=', 1)[0].trim();
  const replaced = new Set(stored.split(';').map(nameOf));
  const kept = given.split(';').filter((pair) => !replaced.has(nameOf(pair)));
  return [kept.join(';').trim(), stored].filter(Boolean).join('; ');
}

async function resolveHost(hostname: string): Promise<string[]> {
  const { lookup } = await import('node:dns/promises');
  const found = await lookup(hostname, { all: true }).catch(() => []);
  return found.map(({ address }) => address);
}
