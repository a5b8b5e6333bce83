import type { CookieJar } from 'tough-cookie';
import type { Fetch, FetcherOptions } from '../net/fetcher.ts';

const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'HTTP_PROXY', 'HTTPS_PROXY'];

/**
 * The options that fit a Fetcher to Node: a `fetch` that keeps the cookies that it is given, in memory, and uses the
 * proxy that the environment names; and DNS for the rule on private addresses.
 */
export function createNodeTransport(): Pick<FetcherOptions, 'fetch' | 'resolveHost'> {
  let connection: Promise<Fetch> | undefined;
  let cookies: Promise<CookieJar> | undefined;
  return {
    resolveHost,
    async fetch(url, given): Promise<Response> {
      const stored = await (await cookies)?.getCookieString(url);
      const cookie = [given.headers.cookie, stored].filter(Boolean).join('; ');
      const init = { ...given, headers: { 'user-agent': 'Tagscope', ...given.headers, ...(cookie && { cookie }) } };
      connection ??= connect();
      const response = await (await connection)(url, init);
      for (const header of response.headers.getSetCookie()) {
        cookies ??= import('tough-cookie').then(({ CookieJar }) => new CookieJar());
        await (await cookies).setCookie(header, url, { ignoreError: true });
      }
      return response;
    },
  };
}

/** Node's own `fetch` ignores the proxy variables. */
async function connect(): Promise<Fetch> {
  if (!PROXY_VARIABLES.some((name) => process.env[name])) return fetch;
  const undici = await import('undici');
  // Plain HTTP is forwarded, as curl does it: most proxies allow a tunnel only to port 443.
  const dispatcher = new undici.EnvHttpProxyAgent({ proxyTunnel: false });
  return (url, init) => undici.fetch(url, { ...init, dispatcher }) as Promise<unknown> as Promise<Response>;
}

async function resolveHost(hostname: string): Promise<string[]> {
  const { lookup } = await import('node:dns/promises');
  const found = await lookup(hostname, { all: true }).catch(() => []);
  return found.map(({ address }) => address);
}
