import { loadTldts } from '../on-demand.cjs';
import { parseUrl } from './resolve.ts';

/** The registrable domain of a host: `example.co.uk` for `www.example.co.uk`. An address is its own site. */
function siteOf(host: string): string {
  return loadTldts().getDomain(host, { allowPrivateDomains: true, extractHostname: false }) ?? host;
}

/** Makes a test of whether a resolved URL is on the site of `pageUrl`, whatever its subdomain, port or scheme. */
export function createSameSiteTest(pageUrl: string | undefined): (url: string) => boolean {
  const page = pageUrl === undefined ? null : parseUrl(pageUrl);
  if (page === null) return () => false;
  const { hostname, protocol } = page;
  if (hostname === '') return (url) => protocol === 'file:' && url.startsWith('file:///');

  // Two hosts of one site share at least their last two labels, which settles most links without the suffix list.
  const lastLabels = hostname.split('.').slice(-2).join('.');
  const verdicts = new Map([[hostname, true]]);
  const ownPrefix = `${page.origin}/`;
  return (url) => {
    if (url.startsWith(ownPrefix)) return true;
    if (!url.includes(lastLabels)) return false;
    const host = new URL(url).hostname;
    let verdict = verdicts.get(host);
    if (verdict === undefined) {
      verdict = host.endsWith(lastLabels) && siteOf(host) === siteOf(hostname);
      verdicts.set(host, verdict);
    }
    return verdict;
  };
}
