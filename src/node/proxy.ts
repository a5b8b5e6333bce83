import { FetchError } from '../net/fetch-error.ts';
import type { Fetch } from '../net/fetcher.ts';

/** A `fetch` that obeys the proxy variables, which Node's own ignores. */
export function createProxyFetch(): Fetch {
  const proxies = new Map<string, Promise<Fetch>>();
  return async (url, init) => {
    const variable = proxyVariableFor(new URL(url));
    if (variable === undefined) return fetch(url, init);
    const proxy = proxies.get(variable) ?? connect(variable);
    proxies.set(variable, proxy);
    return (await proxy)(url, init);
  };
}

function proxyVariableFor(url: URL): string | undefined {
  const lowerCase = `${url.protocol.slice(0, -1)}_proxy`;
  const variable = lowerCase in process.env ? lowerCase : lowerCase.toUpperCase();
  return process.env[variable] && !isSpared(url) ? variable : undefined;
}

/** An entry of `no_proxy` is `*`, or a host with its subdomains, on any port unless it names one. */
function isSpared({ hostname, port, protocol }: URL): boolean {
  const names = [`.${hostname}`, `.${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`];
  const entries = (process.env.no_proxy ?? process.env.NO_PROXY)?.toLowerCase().match(/[^,\s]+/g) ?? [];
  return entries.some(
    (entry) => entry === '*' || names.some((name) => name.endsWith(entry.replace(/^(?:\*?\.)?/, '.'))),
  );
}

async function connect(variable: string): Promise<Fetch> {
  const value = process.env[variable]?.trim() ?? '';
  const undici = await import('undici');
  try {
    // Plain HTTP is forwarded, as curl does it: most proxies allow a tunnel only to port 443.
    const uri = value.includes('://') ? value : `http://${value}`;
    const dispatcher = new undici.ProxyAgent({ uri, proxyTunnel: false });
    return (url, init) => undici.fetch(url, { ...init, dispatcher }) as Promise<unknown> as Promise<Response>;
  } catch {
    // The value is not shown, since it may hold a password.
    throw new FetchError('network', `Not requested: ${variable} is not a proxy's address, such as http://host:3128.`);
  }
}
