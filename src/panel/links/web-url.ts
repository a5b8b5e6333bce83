/** Whether a resolved URL may be opened or requested. */
export function isWebUrl(url: string): boolean {
  return url.startsWith('https:') || url.startsWith('http:');
}
