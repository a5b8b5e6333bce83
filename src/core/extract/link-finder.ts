import { createPageSearch } from '../events/page-tags.ts';
import { checkLimit } from '../limits.ts';
import type { Attribute } from '../nodes/attribute.ts';
import type { Document } from '../nodes/document.ts';
import type { Parent } from '../nodes/node.ts';
import type { Tag } from '../nodes/tag.ts';
import type { Text } from '../nodes/text.ts';
import { parse, parseFragment } from '../parse/parse.ts';
import { findReferences, replaceReferences } from '../url/references.ts';
import { createUrlResolver } from '../url/resolve.ts';
import {
  CSS,
  hyperlinkTarget,
  URL_ATTRIBUTES_OF_ANY_TAG,
  URL_TAG_NAMES,
  type UrlRole,
  urlRoleOf,
} from '../url/url-attributes.ts';
import type { Link, LinkKind } from './link.ts';
import { type LinkContext, linkContextOf } from './link-context.ts';
import { labelOf, textOrLabel } from './link-text.ts';
import { createLocator, type Position } from './locator.ts';

/** Gets each link in document order. If it returns a URL, that replaces the link's in the page. */
export type LinkVisitor = (link: Link) => string | undefined;

const EMBEDDING_TAGS = ['noscript', 'iframe'];
const findAll = createPageSearch({
  names: [...URL_TAG_NAMES, 'style', 'noscript'],
  attributes: URL_ATTRIBUTES_OF_ANY_TAG,
});
const findHyperlinks = createPageSearch({ names: ['a', 'area', ...EMBEDDING_TAGS] });
const NOFOLLOW = /(?:^|[\s,])nofollow(?![^\s,])/i;

const isHyperlink = (tag: Tag): boolean => hyperlinkTarget(tag) !== null;

/** What the search of a page shares with the searches of the markup embedded in it. */
interface Search {
  kinds: readonly LinkKind[] | undefined;
  embeddedLength: number;
}

export class LinkFinder {
  readonly #visit: LinkVisitor;
  readonly #context: LinkContext;
  readonly #search: Search;
  /** The parser's copies of an unclosed `<a>` share its attributes, which must be rewritten only once. */
  readonly #rewritten = new Set<Attribute>();

  private constructor(visit: LinkVisitor, context: LinkContext, search: Search) {
    this.#visit = visit;
    this.#context = context;
    this.#search = search;
  }

  static for(document: Document, visit: LinkVisitor, kinds?: readonly LinkKind[]): LinkFinder {
    return new LinkFinder(visit, linkContextOf(document), { kinds, embeddedLength: 0 });
  }

  searchUnder(root: Parent): void {
    const find = this.#search.kinds?.every((kind) => kind === 'hyperlink') ? findHyperlinks : findAll;
    for (const tag of find(root)) this.searchTag(tag);
  }

  /** Its attributes, and its text if that is CSS or markup. */
  searchTag(tag: Tag): void {
    for (const attribute of tag.attributes) {
      const { name, value } = attribute;
      const role = urlRoleOf(tag, name, value);
      if (role === undefined || this.#rewritten.has(attribute)) continue;
      const result =
        role.syntax === 'markup' ? this.#searchSrcdoc(tag, value) : this.#searchValue(tag, name, value, role);
      if (result === value) continue;
      tag.setAttribute(name, result);
      this.#rewritten.add(attribute);
    }
    if (tag.name === 'style' || (tag.name === 'noscript' && tag.document.scripting)) this.#searchContent(tag);
  }

  #searchContent(tag: Tag): void {
    for (let child = tag.firstChild; child !== null; child = child.nextSibling) {
      if (child.kind !== 'text') continue;
      const { text } = child;
      const result =
        tag.name === 'style' ? this.#searchValue(tag, '', text, CSS, child) : this.#searchNoscript(tag, child);
      if (result !== text) child.text = result;
    }
  }

  /** Like the other searches, returns the value as the visitor leaves it. */
  #searchValue(tag: Tag, attribute: string, value: string, { kind, syntax }: UrlRole, text?: Text): string {
    if (syntax === 'markup' || (syntax !== 'css' && !this.#wants(kind))) return value;
    if (syntax === 'url') {
      // An empty `href` leads to the page itself; any other empty URL loads nothing.
      if (kind !== 'hyperlink' && value.trim() === '') return value;
      return this.#visit(this.#createLink(tag, attribute, value, kind)) ?? value;
    }
    if (!this.#wants(kind) && !this.#wants('style') && !this.#wants('other')) return value;
    const references = findReferences(syntax, value);
    if (references.length === 0) return value;
    const locate = text && createLocator(value, text);
    const first = this.#createLink(tag, attribute, '', kind);
    return replaceReferences(value, references, ({ raw, start, descriptor = '', kind: ownKind = kind }) => {
      if (!this.#wants(ownKind) || raw.trim() === '') return undefined;
      const url = this.#context.resolve(raw);
      const sameSite = url !== null && this.#context.isSameSite(url);
      return this.#visit({ ...first, url, raw, kind: ownKind, sameSite, descriptor, ...locate?.(start) });
    });
  }

  #createLink(tag: Tag, attribute: string, raw: string, kind: LinkKind): Link {
    const url = this.#context.resolve(raw);
    const rel = tag.getAttribute('rel') ?? '';
    return {
      url,
      raw,
      kind,
      tag: tag.name,
      attribute,
      text: kind === 'hyperlink' ? textOrLabel(tag, isHyperlink) : labelOf(tag),
      rel,
      nofollow: this.#context.nofollow || (rel !== '' && NOFOLLOW.test(rel)),
      sameSite: url !== null && this.#context.isSameSite(url),
      descriptor: '',
      within: null,
      nodeId: tag.id,
      line: tag.line,
      column: tag.column,
    };
  }

  #searchNoscript(tag: Tag, content: Text): string {
    const markup = content.text;
    if (!markup.includes('<')) return markup;
    const fragment = parseFragment(markup, { scripting: false });
    return this.#searchEmbedded(fragment, this.#context, (link) => {
      link.within ??= 'noscript';
      link.nodeId = tag.id;
      link.column += link.line === 1 ? content.column - 1 : 0;
      link.line += content.line - 1;
    });
  }

  #searchSrcdoc(iframe: Tag, markup: string): string {
    const page = parse(markup, { url: this.#context.resolve('') ?? undefined, scripting: false });
    const context = { ...this.#context, resolve: createUrlResolver(page.baseUrl, 'UTF-8') };
    const position: Position = { line: iframe.line, column: iframe.column };
    return this.#searchEmbedded(page, context, (link) => {
      Object.assign(link, position, { within: 'srcdoc', nodeId: iframe.id });
    });
  }

  #searchEmbedded(embedded: Document, context: LinkContext, place: (link: Link) => void): string {
    // A srcdoc inside a srcdoc is parsed once per level, so the levels together count as one source.
    this.#search.embeddedLength += embedded.source.length;
    checkLimit('source', this.#search.embeddedLength);
    const visit: LinkVisitor = (link) => {
      place(link);
      return this.#visit(link);
    };
    new LinkFinder(visit, context, this.#search).searchUnder(embedded);
    return embedded.isEdited ? embedded.toHtml() : embedded.source;
  }

  #wants(kind: LinkKind): boolean {
    return this.#search.kinds?.includes(kind) ?? true;
  }
}
