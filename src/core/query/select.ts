import type { Parent } from '../nodes/node.ts';
import type { Tag } from '../nodes/tag.ts';
import type { Test } from './relations.ts';
import { compileSelector } from './selector/compile-selector.ts';
import { modeOf } from './selector/names-and-attributes.ts';
import { type Compound, parseSelector } from './selector/parse-selector.ts';
import { shortlist } from './selector/shortlist.ts';

/**
 * The descendants of `root` that match, in tree order, as `querySelectorAll` gives them.
 * The content of a template or a shadow root is searched only when that template is the `root`.
 */
export function select(root: Parent, css: string): Tag[] {
  const list = parseSelector(css);
  const matches = compileSelector(list, { ...modeOf(root.document), scope: 'kind' in root ? root : undefined });
  return shortlist(root, list, 'skip').filter(matches);
}

/** Like `select`, but it searches each template and shadow root too. */
export function selectEverywhere(root: Parent, list: readonly Compound[][], admits?: Test<Tag>): Tag[] {
  return shortlist(root, list, 'enter').filter(compileSelector(list, { ...modeOf(root.document), admits }));
}
