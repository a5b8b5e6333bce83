import type { Tag } from '../nodes/tag.ts';

export interface XhtmlElement {
  readonly name: string;
  readonly namespace: Tag['namespace'];
  readonly attributes: ReadonlyMap<string, string>;
  /** The page's tag that it stands for. Null for an element that the stream adds. */
  readonly source: Tag | null;
}

/** Receives a page as balanced events: each start is followed by its end, properly nested. */
export interface ContentHandler {
  startDocument?(): void;
  endDocument?(): void;
  startElement?(element: XhtmlElement): void;
  endElement?(element: XhtmlElement): void;
  characters?(text: string): void;
  /** A tag that the mapper dropped while keeping its content. It may still separate words, as a `div` does. */
  startUnmapped?(tag: Tag): void;
  endUnmapped?(tag: Tag): void;
}

/** Passes each event to all of its handlers. Extend it and override a method to filter a stream. */
export class TeeHandler implements ContentHandler {
  readonly #handlers: readonly ContentHandler[];

  constructor(...handlers: ContentHandler[]) {
    this.#handlers = handlers;
  }

  protected forward(send: (handler: ContentHandler) => void): void {
    for (const handler of this.#handlers) send(handler);
  }

  startDocument(): void {
    for (const handler of this.#handlers) handler.startDocument?.();
  }

  endDocument(): void {
    for (const handler of this.#handlers) handler.endDocument?.();
  }

  startElement(element: XhtmlElement): void {
    this.forward((handler) => handler.startElement?.(element));
  }

  endElement(element: XhtmlElement): void {
    this.forward((handler) => handler.endElement?.(element));
  }

  characters(text: string): void {
    this.forward((handler) => handler.characters?.(text));
  }

  startUnmapped(tag: Tag): void {
    this.forward((handler) => handler.startUnmapped?.(tag));
  }

  endUnmapped(tag: Tag): void {
    this.forward((handler) => handler.endUnmapped?.(tag));
  }
}
