import { normalizeSpace } from '../../html/normalize-space.ts';
import { type Doctype, readDoctype } from '../../lexer/doctype.ts';
import { Tag } from '../tag.ts';
import { SourceTag } from './links.ts';

export class DoctypeTag extends Tag {
  /** 'html' in `<!DOCTYPE html>`. Like the identifiers, it is empty if missing. */
  get doctypeName(): string {
    return this.#read().name ?? '';
  }

  get publicId(): string {
    return this.#read().publicId ?? '';
  }

  get systemId(): string {
    return this.#read().systemId ?? '';
  }

  #read(): Doctype {
    return readDoctype(this.startTagHtml, this.document.tokens.syntax);
  }
}

export class MetaTag extends Tag {
  get httpEquiv(): string | null {
    return this.getAttribute('http-equiv');
  }

  /** Its `name`, or else its `property`. */
  get metaName(): string | null {
    return this.getAttribute('name') ?? this.getAttribute('property');
  }

  get content(): string | null {
    return this.getAttribute('content');
  }
}

export class BaseTag extends Tag {
  /** Resolved against the document's own URL. */
  get url(): string | null {
    const href = this.getAttribute('href');
    const { settings, url, encoding } = this.document;
    return href === null ? null : settings.resolveUrl(href, url, encoding);
  }
}

export class TitleTag extends Tag {
  get title(): string {
    return normalizeSpace(this.plainText);
  }
}

export class ScriptTag extends SourceTag {
  get code(): string {
    return this.plainText;
  }

  get type(): string | null {
    return this.getAttribute('type');
  }

  get language(): string | null {
    return this.getAttribute('language');
  }
}

export class StyleTag extends Tag {
  get code(): string {
    return this.plainText;
  }
}
