/** The pattern that stands for this URL and no other. */
export function escapePattern(url: string): string {
  // Brackets that are plain text as they stand, as in `?a[]=1` and `http://[::1]/`, stay readable.
  return url.replace(/\[[\w:.]*\]|[[\]\\]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}
