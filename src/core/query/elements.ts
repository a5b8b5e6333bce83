// The tree as the DOM sees it: elements only, with the content of a template or shadow root as a tree of its own.

import type { Node } from '../nodes/node.ts';
import type { Tag } from '../nodes/tag.ts';

export function isElement(node: Node): node is Tag {
  return node.kind === 'tag' && node.name !== '!doctype';
}

export function isHtmlElement(tag: Tag, name: string): boolean {
  return tag.name === name && tag.namespace === 'html';
}

export function isTemplate(tag: Tag): boolean {
  return isHtmlElement(tag, 'template');
}

export function parentElement({ parent }: Node): Tag | null {
  return parent && !isTemplate(parent) ? parent : null;
}

export function previousElement(tag: Tag): Tag | null {
  let node = tag.previousSibling;
  while (node && !isElement(node)) node = node.previousSibling;
  return node;
}

export function nextElement(tag: Tag): Tag | null {
  return elementFrom(tag.nextSibling);
}

export function firstElementChild(tag: Tag): Tag | null {
  return isTemplate(tag) ? null : elementFrom(tag.firstChild);
}

function elementFrom(first: Node | null): Tag | null {
  let node = first;
  while (node && !isElement(node)) node = node.nextSibling;
  return node;
}

export function hasAttributeNamed(tag: Tag, name: string): boolean {
  return tag.getAttribute(name) !== null;
}
