import { Name } from '../html/names.ts';
import { attributeOf, isHtmlElement } from '../tree/reading.ts';
import { NONE } from '../tree/table.ts';
import type { Document } from './document.ts';

export function findBaseUrl({ tree, url, encoding, settings }: Document): string | undefined {
  const { table, root } = tree;
  let node = table.firstChild(root);
  while (node !== NONE) {
    const href = isHtmlElement(tree, node, Name.base) ? attributeOf(tree, node, 'href') : null;
    if (href !== null) {
      const base = settings.resolveUrl(href, url, encoding);
      return base === null || /^(?:data|javascript):/.test(base) ? url : base;
    }
    node = isHtmlElement(tree, node, Name.template) ? table.after(node, root) : table.following(node, root);
  }
  return url;
}
