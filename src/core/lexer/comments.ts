import { Char, codeAt, normalizeControls } from '../html/characters.ts';
import type { Syntax } from './syntax.ts';

const OPENER = '<!--';

/** The offset just past the next `closer`, or the end of the source. */
export function findEndOf(source: string, closer: string, from: number): number {
  const offset = source.indexOf(closer, from);
  return offset === -1 ? source.length : offset + closer.length;
}

/** Where the comment that starts with `<!--` ends. `<!-->` and `<!--->` are whole comments; `<!--!>` is not. */
export function findCommentEnd(source: string, start: number): number {
  const textStart = start + OPENER.length;
  for (let dashes = source.indexOf('--', start + 2); dashes !== -1; dashes = source.indexOf('--', dashes + 1)) {
    const next = codeAt(source, dashes + 2);
    if (next === Char.GreaterThan) return dashes + '-->'.length;
    if (next === Char.Exclamation && dashes >= textStart && codeAt(source, dashes + 3) === Char.GreaterThan) {
      return dashes + '--!>'.length;
    }
  }
  return source.length;
}

/** The text of a comment token, which may be a bogus one: `<!x>`, `</ x>` or `<?x>`. */
export function readCommentText(html: string, syntax: Syntax): string {
  if (syntax.keepsControls && html.startsWith(OPENER)) return html.slice(OPENER.length, -'-->'.length);
  return normalizeControls(rawCommentText(html), '\ufffd');
}

function rawCommentText(html: string): string {
  if (!html.startsWith(OPENER)) return html.slice(html[1] === '?' ? 1 : 2, html.endsWith('>') ? -1 : undefined);
  if (html.endsWith('-->')) return html.slice(OPENER.length, -'-->'.length);
  const text = html.slice(OPENER.length);
  // The end of input may cut the closer short.
  const closer = ['--!>', '--!', '--', '-'].find((part) => text.endsWith(part)) ?? '';
  return text.slice(0, text.length - closer.length);
}
