import type { Tag } from '../nodes/tag.ts';

/** As much of a tag as the rules for links and text read. */
export type TagFacts = Pick<Tag, 'name' | 'namespace' | 'getAttribute' | 'document'>;

/** The URL that a hyperlink leads to, as written. Null for any other tag. */
export function hyperlinkTarget(tag: TagFacts): string | null {
  if (tag.name !== 'a' && tag.name !== 'area') return null;
  return tag.getAttribute('href') ?? (tag.namespace === 'svg' ? tag.getAttribute('xlink:href') : null);
}

/** A template's content is no part of the page, unless it is a shadow root. */
export function isInertTemplate(tag: TagFacts): boolean {
  return tag.name === 'template' && tag.namespace === 'html' && tag.getAttribute('shadowrootmode') === null;
}
