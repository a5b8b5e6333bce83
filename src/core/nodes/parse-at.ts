import { NAMESPACES } from '../html/names.ts';
import { nameOf } from '../tree/reading.ts';
import { Info, NONE } from '../tree/table.ts';
import type { ContextElement, Tree } from '../tree/tree.ts';
import type { Document } from './document.ts';

/** Allows any tag. */
const NO_PARENT: ContextElement = { name: 'template', namespace: 'html' };

/** Parses markup as content of `parent`, and gives its top-level nodes. */
export function parseAt(document: Document, parent: number, html: string): { tree: Tree; nodes: number[] } {
  const tree = document.settings.build(html, contextOf(document, parent));
  const nodes: number[] = [];
  for (let node = tree.table.firstChild(tree.root); node !== NONE; node = tree.table.nextSibling(node)) {
    if (!isPhantom(tree, node)) nodes.push(node);
  }
  return { tree, nodes };
}

function contextOf({ tree }: Document, parent: number): ContextElement | undefined {
  if (parent === tree.root) return undefined;
  if (parent === NONE) return NO_PARENT;
  const { table, tokens, quirksMode } = tree;
  const declaringTags: string[] = [];
  for (let node = parent; tokens.syntax.xml && node > tree.root; node = table.parent(node)) {
    const startTag = tokens.htmlOf(table.ownToken(node));
    if (startTag.includes('xmlns')) declaringTags.push(startTag);
  }
  const namespace = NAMESPACES[table.namespace(parent)];
  return { name: nameOf(tree, parent), namespace, quirksMode, declaringTags: declaringTags.reverse() };
}

/** The `html`, `head` or `body` that the parser supplies around markup that asks for none. */
function isPhantom({ table }: Tree, root: number): boolean {
  for (let node = root; node !== NONE; node = table.following(node, root)) {
    if (!table.has(node, Info.Implied) || table.has(node, Info.HasEndTag | Info.HasExtraTokens)) return false;
  }
  return true;
}
