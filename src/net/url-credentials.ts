const CREDENTIALS = /(?<=^[a-z]+:\/\/)[^/?#]*@/i;

/** A URL as it was written, but fit to be shown. `mask` stands for each character of its user and password. */
export function hideCredentials(url: string, mask = ''): string {
  return url.replace(CREDENTIALS, (found) => mask.repeat(found.length));
}
