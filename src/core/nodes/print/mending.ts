import { isVoid } from '../../tree/reading.ts';
import { Info, NONE } from '../../tree/table.ts';
import type { Tree } from '../../tree/tree.ts';
import type { Document } from '../document.ts';
import { closesItself } from './spelled-out.ts';

/** What to write beyond the edits themselves. */
export interface Mending {
  /** Elements that get the end tag that they lack. */
  closed: ReadonlySet<number>;
  /** Nodes that are printed in full, in tree order. */
  spelledOut: ReadonlySet<number>;
}

export const NO_MENDING: Mending = { closed: new Set(), spelledOut: new Set() };

const ANCESTOR_LEVELS = 2;

/** From the least mending that is likely to do to spelling out all of `root`. */
export function* widerAndWider({ tree, edits }: Document, root: number, suspects: number[]): Generator<Mending> {
  const { table } = tree;
  const closed = new Set<number>();
  const texts = new Set(suspects.filter((node) => table.kind(node) === Info.Text));
  for (let node of suspects.filter((suspect) => edits.beforeSeams.has(suspect) && suspect !== root)) {
    for (; node !== NONE && !closed.has(node); node = table.lastChild(node)) {
      if (isOpenEnded(tree, node)) closed.add(node);
      else if (!isOutlived(tree, node)) break;
    }
    // The last text of a body goes on after `</body>`.
    if (node !== NONE && table.kind(node) === Info.Text) texts.add(node);
  }
  yield { closed, spelledOut: texts };

  const isMisplaced = (node: number): boolean => node !== root && table.has(node, Info.Implied | Info.Moved);
  yield { closed, spelledOut: new Set([...texts, ...suspects.filter(isMisplaced)]) };

  let ring = suspects;
  for (let level = 0; level <= ANCESTOR_LEVELS; level++) {
    yield { closed, spelledOut: new Set([...texts, ...ring]) };
    ring = ring.map((node) => (node === root || table.parent(node) === NONE ? node : table.parent(node)));
  }
  yield { closed, spelledOut: new Set([root]) };
}

function isOpenEnded(tree: Tree, node: number): boolean {
  const { table } = tree;
  if (table.kind(node) !== Info.Tag || table.has(node, Info.HasEndTag)) return false;
  return !isVoid(tree, node) && !closesItself(tree, node);
}

/** `</form>` leaves the elements in the form open. */
function isOutlived({ table }: Tree, node: number): boolean {
  const last = table.lastChild(node);
  return last !== NONE && !table.has(last, Info.Placed) && table.lastToken(last) > table.lastToken(node);
}
