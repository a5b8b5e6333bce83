import { describeAttributes, startTagsOf, textOf } from '../../tree/reading.ts';
import { Info, NONE } from '../../tree/table.ts';
import type { Tree } from '../../tree/tree.ts';

/** Steps through the children of one node after another, reading the texts between them as one. */
class Reader {
  readonly tree: Tree;
  parent: number;
  node: number;

  constructor(tree: Tree, root: number) {
    this.tree = tree;
    this.parent = root;
    this.node = tree.table.firstChild(root);
  }

  readText(): string {
    const { tree } = this;
    let text = '';
    for (
      ;
      this.node !== NONE && tree.table.kind(this.node) === Info.Text;
      this.node = tree.table.nextSibling(this.node)
    ) {
      text += textOf(tree, this.node);
    }
    return text;
  }

  enter(): void {
    this.parent = this.node;
    this.node = this.tree.table.firstChild(this.node);
  }

  leave(): void {
    this.node = this.tree.table.nextSibling(this.parent);
    this.parent = this.tree.table.parent(this.parent);
  }
}

/** The first node under `root` at which `actual` means something else, or `NONE`. */
export function findDifference(expected: Tree, root: number, actual: Tree, actualRoot: number): number {
  const ours = new Reader(expected, root);
  const theirs = new Reader(actual, actualRoot);
  for (;;) {
    const first = ours.node === NONE ? ours.parent : ours.node;
    if (ours.readText() !== theirs.readText()) return first;
    if (ours.node === NONE) {
      if (theirs.node !== NONE) return ours.parent;
      if (ours.parent === root) return NONE;
      ours.leave();
      theirs.leave();
    } else {
      if (theirs.node === NONE || !isSameNode(expected, ours.node, actual, theirs.node)) return ours.node;
      ours.enter();
      theirs.enter();
    }
  }
}

/** Children aside. */
export function isSameNode(a: Tree, one: number, b: Tree, other: number): boolean {
  if (a.table.kind(one) !== b.table.kind(other)) return false;
  if (a.table.kind(one) === Info.Remark) return textOf(a, one) === textOf(b, other);
  if (a.table.namespace(one) !== b.table.namespace(other)) return false;
  if (a.names.textOf(a.table.name(one)) !== b.names.textOf(b.table.name(other))) return false;
  const isPlain =
    !a.table.has(one, Info.Implied | Info.HasExtraTokens) && !b.table.has(other, Info.Implied | Info.HasExtraTokens);
  if (isPlain && a.tokens.htmlOf(a.table.ownToken(one)) === b.tokens.htmlOf(b.table.ownToken(other))) return true;
  return describeAttributes(a.tokens, startTagsOf(a, one)) === describeAttributes(b.tokens, startTagsOf(b, other));
}
