import type { ContentHandler, XhtmlElement } from '../events/content-handler.ts';
import type { Tag } from '../nodes/tag.ts';
import { isInertTemplate } from '../query/tag-facts.ts';
import type { Link } from './link.ts';
import { LinkFinder } from './link-finder.ts';
import { ReadableText, type TextOptions } from './readable-text.ts';
import { TagReader } from './tag-reader.ts';

/** Collects the readable text of a stream, as `extractText` defines it. */
export class TextHandler implements ContentHandler {
  readonly #text: ReadableText;
  #tags: TagReader | undefined;
  #hiddenDepth = 0;

  constructor(options?: TextOptions) {
    this.#text = new ReadableText(options);
  }

  startElement({ name, source }: XhtmlElement): void {
    if (source !== null) this.startUnmapped(source);
    else if (this.#hiddenDepth > 0 || name === 'head') this.#hiddenDepth++;
  }

  endElement({ source }: XhtmlElement): void {
    if (source !== null) this.endUnmapped();
    else if (this.#hiddenDepth > 0) this.#hiddenDepth--;
  }

  startUnmapped(tag: Tag): void {
    if (this.#tags?.document !== tag.document) this.#tags = new TagReader(tag.document);
    if (this.#hiddenDepth > 0 || !this.#text.enter(this.#tags.read(tag.id))) this.#hiddenDepth++;
  }

  endUnmapped(): void {
    if (this.#hiddenDepth > 0) this.#hiddenDepth--;
    else this.#text.leave();
  }

  characters(text: string): void {
    if (this.#hiddenDepth === 0) this.#text.write(text);
  }

  toString(): string {
    return this.#text.toString();
  }
}

/** Collects the links, as `extractLinks` gives them, of the elements and attributes that are in a stream. */
export class LinkHandler implements ContentHandler {
  readonly links: Link[] = [];
  #finder: LinkFinder | undefined;
  #attributes: XhtmlElement['attributes'] = new Map();
  #inertDepth = 0;

  startDocument(): void {
    this.#finder = undefined;
  }

  startElement({ attributes, source }: XhtmlElement): void {
    if (source === null) return;
    if (isInertTemplate(source)) this.#inertDepth++;
    if (this.#inertDepth > 0) return;
    this.#attributes = attributes;
    this.#finder ??= LinkFinder.for(source.document, (link) => void this.#add(link));
    this.#finder.searchTag(source.id);
  }

  endElement({ source }: XhtmlElement): void {
    if (source !== null && isInertTemplate(source)) this.#inertDepth--;
  }

  #add(link: Link): void {
    const attribute = link.within === 'srcdoc' ? 'srcdoc' : link.attribute;
    if (attribute === '' || link.within === 'noscript' || this.#attributes.has(attribute)) this.links.push(link);
  }
}
