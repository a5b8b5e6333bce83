/** A string is looked for in any case. A regular expression decides for itself. */
export type TextPattern = string | RegExp;

export function literalPattern(text: string, flags: string): RegExp {
  return new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), flags);
}

export function textMatcher(pattern: TextPattern): (text: string) => boolean {
  const expression = typeof pattern === 'string' ? literalPattern(pattern, 'iu') : pattern;
  // `search` ignores `lastIndex`, which would make a global or sticky expression skip every other match.
  return (text) => text.search(expression) !== -1;
}
