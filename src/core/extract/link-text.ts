import { toOneLine } from '../html/normalize-space.ts';
import type { Tag } from '../nodes/tag.ts';
import { ReadableText } from './readable-text.ts';

export function labelOf(tag: Tag): string {
  const label = tag.getAttribute('alt') || tag.getAttribute('aria-label') || tag.getAttribute('title');
  return label ? toOneLine(label) : '';
}

/**
 * What a link or heading shows, on one line. If that is nothing: the first label inside it, such as an image's `alt`,
 * else its own. The tags for which `standsAlone` is true are left out.
 */
export function textOrLabel(root: Tag, standsAlone: (tag: Tag) => boolean): string {
  const first = root.firstChild;
  if (first?.kind === 'text' && first.nextSibling === null) return toOneLine(first.text) || labelOf(root);

  const text = new ReadableText();
  const inside: Tag[] = [];
  text.readContent(root, (tag) => {
    if (standsAlone(tag)) return true;
    inside.push(tag);
    return false;
  });
  let result = toOneLine(text.toString());
  for (let i = 0; result === '' && i < inside.length; i++) {
    // An SVG icon has its label in a `title` element.
    const child = inside[i].name === 'title' ? inside[i].firstChild : null;
    result = child?.kind === 'text' ? toOneLine(child.text) : labelOf(inside[i]);
  }
  return result || labelOf(root);
}
