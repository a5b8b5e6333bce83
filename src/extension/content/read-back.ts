import { Category, htmlCategories } from '../../core/html/categories.ts';
import { KNOWN_NAME_IDS, Name } from '../../core/html/names.ts';
import { contentTypeOf, findRawTextEnd } from '../../core/lexer/raw-text.ts';
import { TokenType } from '../../core/lexer/tokens.ts';
import { firstChildOf, lastChildOf, typeOf } from './dom.ts';

/** How the core reads what follows the start tag of an HTML element, unless a pin overrules it. */
type ContentModel = 'markup' | 'void' | 'raw-text' | 'escapable-raw-text';

export function contentModelOf(name: string): ContentModel {
  const id = KNOWN_NAME_IDS.get(name) ?? Name.none;
  if (htmlCategories(id) & Category.Void) return 'void';
  const type = contentTypeOf(id, true);
  if (type === TokenType.Text) return 'markup';
  return type === TokenType.RawText ? 'raw-text' : 'escapable-raw-text';
}

/** Whether the element's children would read back as they are. A script can give it any others. */
export function fitsModel(element: Element, name: string, model: ContentModel): boolean {
  if (model === 'markup') return true;
  // No end tag closes it.
  if (name === 'plaintext') return false;
  const child = firstChildOf(element);
  if (!child) return true;
  if (model === 'void' || child !== lastChildOf(element) || typeOf(child) !== Node.TEXT_NODE) return false;
  const { data } = child as Text;
  if (data === '') return false;
  return model === 'escapable-raw-text' || findRawTextEnd(`${data}</${name}>`, 0, name) === data.length;
}
