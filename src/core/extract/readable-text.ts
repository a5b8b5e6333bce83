import { type Display, displayOf } from '../events/display.ts';
import { collapseWhitespace } from '../html/normalize-space.ts';
import type { Document } from '../nodes/document.ts';
import type { Node } from '../nodes/node.ts';
import type { Tag } from '../nodes/tag.ts';
import { hyperlinkTarget } from '../url/url-attributes.ts';
import { linkContextOf } from './link-context.ts';

export interface TextOptions {
  /** Outside `pre`, a run of whitespace is one space, and none at either end of a line. Default: true. */
  collapseWhitespace?: boolean;
  /** Keep U+00A0 instead of writing a plain space. Default: false. */
  keepNoBreakSpaces?: boolean;
  /** Write `<url>` after each hyperlink's text. Default: false. */
  links?: boolean;
}

const SPACE = 0x20;
const LINE_BREAKS: Partial<Record<Display, number>> = { block: 1, preformatted: 1, table: 1, paragraph: 2 };

/**
 * The one definition of readable text: the standard's `innerText`, for a page without style sheets of its own.
 * It is told of each tag's start and end, and of the text between them.
 */
export class ReadableText {
  readonly #options: TextOptions;
  readonly #open: Display[] = [];
  /** For each open table, whether it has had a row; for each open row, whether it has had a cell. */
  readonly #hasItem: boolean[] = [];
  #text = '';
  #preformattedDepth = 0;
  #isLineStart = true;
  // Neither is written until more text follows.
  #hasPendingSpace = false;
  #pendingBreaks = 0;

  constructor(options: TextOptions = {}) {
    this.#options = options;
  }

  read(root: Document | Node, standsAlone?: (tag: Tag) => boolean): void {
    root.accept({
      enterTag: (tag) => (!standsAlone?.(tag) && this.enter(tag) ? undefined : 'skip'),
      leaveTag: (tag) => this.leave(tag),
      visitText: (node) => this.write(node.text),
    });
  }

  /**
   * Reads what is inside a tag, except the tags for which `standsAlone` is true. Nested links, headings and tables
   * each report their own text; repeating it in all that enclose them would take quadratic time and space.
   */
  readContent(root: Tag, standsAlone?: (tag: Tag) => boolean): void {
    for (let child = root.firstChild; child !== null; child = child.nextSibling) this.read(child, standsAlone);
  }

  /** False if the tag is not shown: then neither its content nor its end may be reported. */
  enter(tag: Tag): boolean {
    const display = displayOf(tag);
    if (display === 'none') return false;
    this.#open.push(display);
    if (display === 'inline') return true;
    if (display === 'break') this.#separate('\n');
    else if (display === 'row') this.#startItem('\n');
    else if (display === 'cell') this.#startItem('\t');
    else if (display === 'preformatted') this.#preformattedDepth++;
    if (display === 'table' || display === 'row') this.#hasItem.push(false);
    this.#endLine(display);
    return true;
  }

  leave(tag: Tag): void {
    if (this.#options.links) this.#writeTarget(tag);
    const display = this.#open.pop();
    if (display === 'inline' || display === undefined) return;
    if (display === 'preformatted') this.#preformattedDepth--;
    if (display === 'table' || display === 'row') this.#hasItem.pop();
    this.#endLine(display);
  }

  write(characters: string): void {
    if (this.#preformattedDepth > 0 || this.#options.collapseWhitespace === false) {
      this.#append(characters);
      return;
    }
    const text = collapseWhitespace(characters);
    const start = text.charCodeAt(0) === SPACE ? 1 : 0;
    const end = text.charCodeAt(text.length - 1) === SPACE ? text.length - 1 : text.length;
    if (start > 0) this.#hasPendingSpace = true;
    if (start >= end) return;
    this.#append(text.slice(start, end));
    this.#hasPendingSpace = end < text.length;
  }

  toString(): string {
    return this.#options.keepNoBreakSpaces ? this.#text : this.#text.replaceAll('\u00a0', ' ');
  }

  #writeTarget(tag: Tag): void {
    const target = hyperlinkTarget(tag);
    if (target === null) return;
    const hadSpace = this.#hasPendingSpace;
    this.#hasPendingSpace = true;
    this.#append(`<${linkContextOf(tag.document).resolve(target) ?? target}>`);
    this.#hasPendingSpace = hadSpace;
  }

  #append(text: string): void {
    if (text === '') return;
    if (this.#pendingBreaks > 0 && this.#text !== '') this.#text += this.#pendingBreaks === 1 ? '\n' : '\n\n';
    else if (this.#hasPendingSpace && !this.#isLineStart) this.#text += ' ';
    this.#text += text;
    this.#pendingBreaks = 0;
    this.#hasPendingSpace = false;
    this.#isLineStart = false;
  }

  #separate(separator: string): void {
    this.#isLineStart = true;
    this.#append(separator);
  }

  #startItem(separator: string): void {
    const last = this.#hasItem.length - 1;
    if (last === -1) return;
    if (this.#hasItem[last]) this.#separate(separator);
    this.#hasItem[last] = true;
  }

  #endLine(display: Display): void {
    this.#pendingBreaks = Math.max(this.#pendingBreaks, LINE_BREAKS[display] ?? 0);
    this.#isLineStart = true;
  }
}
