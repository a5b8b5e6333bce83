import { type Outline, ROOT } from './outline.ts';
import type { Pairing, Sides } from './pairing.ts';

/** Siblings are aligned this many at a time, which keeps a long list linear. */
const WINDOW = 24;
const STRIDE = WINDOW + 1;
/** The best total likeness of the window's siblings from each pair of positions on. */
const best = new Int32Array(STRIDE * STRIDE);

/** Pairs siblings that nothing singles out, in their order, so that the pairs are as alike as they can be. */
export function pairInOrder(pairing: Pairing, { before, after }: Sides): void {
  let [b, a] = [0, 0];
  while (b < before.length && a < after.length) {
    if (pairing.areEqual(before[b], after[a])) {
      pairing.pair(before[b++], after[a++]);
      continue;
    }
    const window = { before: before.slice(b, b + WINDOW), after: after.slice(a, a + WINDOW) };
    const seesTheEnd = b + WINDOW >= before.length && a + WINDOW >= after.length;
    const [usedBefore, usedAfter] = pairWindow(pairing, window, seesTheEnd ? WINDOW : WINDOW / 2);
    b += usedBefore;
    a += usedAfter;
  }
}

/** Goes only `reach` siblings into the window, because the choices near its far end were made blind. */
function pairWindow(pairing: Pairing, { before, after }: Sides, reach: number): [number, number] {
  for (let b = before.length; b >= 0; b--) {
    for (let a = after.length; a >= 0; a--) {
      const cell = b * STRIDE + a;
      if (b === before.length || a === after.length) best[cell] = 0;
      else {
        const paired = likeness(pairing, before[b], after[a]) + best[cell + STRIDE + 1];
        best[cell] = Math.max(paired, best[cell + STRIDE], best[cell + 1]);
      }
    }
  }
  let [b, a] = [0, 0];
  while (b < Math.min(reach, before.length) && a < Math.min(reach, after.length)) {
    const cell = b * STRIDE + a;
    const score = likeness(pairing, before[b], after[a]);
    if (best[cell] === score + best[cell + STRIDE + 1]) {
      if (score > 0 && !isWrapping(pairing, before[b], after[a])) pairing.pair(before[b], after[a]);
      b++;
      a++;
    } else if (best[cell] === best[cell + STRIDE]) b++;
    else a++;
  }
  return [b, a];
}

function likeness(pairing: Pairing, b: number, a: number): number {
  const { before, after } = pairing;
  if (before.names[b] !== after.names[a]) return 0;
  if (pairing.areEqual(b, a)) return 8;
  const areLeaves = before.sizes[b] === 1 && after.sizes[a] === 1;
  const startAlike = before.sizes[b] > 1 && after.sizes[a] > 1 && pairing.areEqual(b + 1, a + 1);
  if (before.labels[b] === after.labels[a]) return startAlike ? 6 : 4;
  if (startAlike) return 5;
  const [oldId, id] = [before.identities[b], after.identities[a]];
  const haveOtherIds = oldId !== 0 && id !== 0 && oldId !== id;
  const isHtmlOrBody = after.parents[after.parents[a]] === ROOT;
  return haveOtherIds && !areLeaves && !isHtmlOrBody ? 0 : 2;
}

/** A `div` that was put around another is a new one, not the old one with other attributes. */
function isWrapping({ before, after }: Pairing, b: number, a: number): boolean {
  return before.labels[b] !== after.labels[a] && (wraps(before, b, after, a) || wraps(after, a, before, b));
}

function wraps(outerTree: Outline, outer: number, innerTree: Outline, inner: number): boolean {
  const keys = innerTree.hasAttributes(inner) ? 'labels' : 'hashes';
  const holdsKey = (tree: Outline, entry: number): boolean =>
    tree[keys].subarray(entry + 1, tree.sampleEnd(entry)).includes(innerTree[keys][inner]);
  return holdsKey(outerTree, outer) && !holdsKey(innerTree, inner);
}
