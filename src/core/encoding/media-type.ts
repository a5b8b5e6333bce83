import { MIMEType } from 'whatwg-mimetype';

/** How content of some media type is read. `xml` covers XHTML and SVG. */
type ContentKind = 'html' | 'xml' | 'css' | 'text' | 'binary';

/** The media types that are parsed as markup. Any other `+xml` type is read as XML too. */
export const SUPPORTED_MEDIA_TYPES: ReadonlyMap<string, 'html' | 'xml'> = new Map([
  ['text/html', 'html'],
  ['application/x-asp', 'html'],
  ['application/xhtml+xml', 'xml'],
  ['application/vnd.wap.xhtml+xml', 'xml'],
  ['image/svg+xml', 'xml'],
  ['application/xml', 'xml'],
  ['text/xml', 'xml'],
]);

export interface MediaType {
  /** Such as `text/html`, in lower case. */
  essence: string;
  kind: ContentKind;
  charset: string | undefined;
}

/** Reads a Content-Type header. Null if there is none or it is malformed. */
export function parseMediaType(contentType: string | undefined): MediaType | null {
  const type = contentType === undefined ? null : MIMEType.parse(contentType);
  return type && { essence: type.essence, kind: kindOf(type), charset: type.parameters.get('charset') };
}

function kindOf(type: MIMEType): ContentKind {
  const markup = SUPPORTED_MEDIA_TYPES.get(type.essence);
  if (markup !== undefined) return markup;
  if (type.isXML()) return 'xml';
  if (type.essence === 'text/css') return 'css';
  return type.type === 'text' || type.isJavaScript() || /(?:^|\+)json$/.test(type.subtype) ? 'text' : 'binary';
}
