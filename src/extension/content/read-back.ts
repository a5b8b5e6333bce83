import { firstChildOf, isXmlDocument, lastChildOf, typeOf } from './dom.ts';

// How the core would read an element back from plain markup. Where that is not as the DOM has it, it needs a pin.

export type Namespace = 'html' | 'svg' | 'math';
type ContentModel = 'void' | 'raw-text' | 'escapable-raw-text';

export interface Context {
  element: Element | null;
  name: string;
  namespace: Namespace;
}

const VOID = 'area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr';
const RAW = 'script style xmp iframe noembed noframes noscript plaintext';
const CONTENT_MODELS = new Map<string, ContentModel>([
  ...VOID.split(' ').map((name) => [name, 'void'] as const),
  ...RAW.split(' ').map((name) => [name, 'raw-text'] as const),
  ['title', 'escapable-raw-text'],
  ['textarea', 'escapable-raw-text'],
]);

export function contentModelOf(name: string): ContentModel | undefined {
  return CONTENT_MODELS.get(name);
}

export function readsBackAs(name: string, namespace: Namespace, parent: Context): boolean {
  if (isXmlDocument) return parent.element !== null && namespace === parent.namespace;
  if (/[A-Z]/.test(name)) return false;
  if (parent.namespace !== 'html')
    return (
      namespace === parent.namespace && !/^(foreignObject|desc|title|m[inos]|mtext|annotation-xml)$/.test(parent.name)
    );
  return namespace === (name === 'svg' || name === 'math' ? name : 'html');
}

/** Whether a `<script>`, `<title>` or the like holds at most one text, which would end just at its end tag. */
export function isPlainRawText(element: Element, name: string, model: ContentModel): boolean {
  if (name === 'plaintext') return false;
  const child = firstChildOf(element);
  if (!child) return true;
  if (child !== lastChildOf(element) || typeOf(child) !== Node.TEXT_NODE) return false;
  const { data } = child as Text;
  return data !== '' && (model === 'escapable-raw-text' || !new RegExp(`</${name}|<!--`, 'i').test(data));
}
