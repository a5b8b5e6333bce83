import { findTags, type TagQuery } from '../nodes/find-tags.ts';
import type { Parent } from '../nodes/node.ts';
import type { Tag } from '../nodes/tag.ts';
import { isInertTemplate } from './display.ts';

/** Makes a search for the tags that are part of the page: the root itself and shadow roots, but no inert template. */
export function createPageSearch({ names = [], attributes = [] }: TagQuery): (root: Parent) => Tag[] {
  const query = { names: [...names, 'template'], attributes };
  return (root) => {
    const isRootMatch =
      'name' in root && (names.includes(root.name) || attributes.some((name) => root.getAttribute(name) !== null));
    const tags: Tag[] = isRootMatch ? [root] : [];
    const found = findTags(root, query);
    for (let i = 0; i < found.length; i++) {
      const tag = found[i];
      if (tag.name !== 'template') tags.push(tag);
      else if (isInertTemplate(tag)) i += findTags(tag, query).length;
    }
    return tags;
  };
}

export function isHtml(tag: Tag): boolean {
  return tag.namespace === 'html';
}
