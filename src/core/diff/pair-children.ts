import { combine } from './hash.ts';
import type { Outline } from './outline.ts';
import { pairInOrder } from './pair-in-order.ts';
import { type Pairing, type Sides, UNPAIRED } from './pairing.ts';
import { UniqueKeys } from './unique-keys.ts';

const FEW_SIBLINGS = 8;

/** Pairs the children of all pending twins, and theirs in turn, going from the surest sign to the weakest. */
export function pairPendingChildren(pairing: Pairing): void {
  for (let parent = pairing.pending.pop(); parent !== undefined; parent = pairing.pending.pop()) {
    const children = pairing.unpaired({
      before: pairing.before.solidChildren(pairing.toBefore[parent]),
      after: pairing.after.solidChildren(parent),
    });
    const middle = pairEqualEnds(pairing, children);
    if (middle.before.length === 0 || middle.after.length === 0) continue;
    if (leavesNoChoice(pairing, middle)) {
      pairInOrder(pairing, middle);
      continue;
    }
    const unequal = pairByUniqueKey(pairing, middle, 'hashes');
    pairBySharedContent(pairing, pairByUniqueKey(pairing, unequal, 'identities'));
    pairing.forEachGap(middle, (gap) => pairInOrder(pairing, pairEqualEnds(pairing, pairing.unpaired(gap))));
  }
}

/** Whether both sides have the same few names in the same order, and none of them twice. */
function leavesNoChoice(pairing: Pairing, { before, after }: Sides): boolean {
  if (before.length !== after.length || before.length > FEW_SIBLINGS) return false;
  const names = before.map((entry) => pairing.before.names[entry]);
  return after.every((entry, index) => names.indexOf(pairing.after.names[entry]) === index);
}

/** Returns what lies between the equal starts and the equal ends. */
function pairEqualEnds(pairing: Pairing, { before, after }: Sides): Sides {
  let start = 0;
  let [beforeEnd, afterEnd] = [before.length, after.length];
  for (; start < Math.min(beforeEnd, afterEnd) && pairing.areEqual(before[start], after[start]); start++) {
    pairing.pair(before[start], after[start]);
  }
  while (start < Math.min(beforeEnd, afterEnd) && pairing.areEqual(before[beforeEnd - 1], after[afterEnd - 1])) {
    pairing.pair(before[--beforeEnd], after[--afterEnd]);
  }
  return { before: before.slice(start, beforeEnd), after: after.slice(start, afterEnd) };
}

/** Pairs the siblings that are alone with their key on both sides, in any order. Returns the others. */
function pairByUniqueKey(pairing: Pairing, siblings: Sides, keys: 'hashes' | 'identities'): Sides {
  const inBefore = UniqueKeys.of(siblings.before, pairing.before[keys]);
  const inAfter = UniqueKeys.of(siblings.after, pairing.after[keys]);
  for (const entry of siblings.after) {
    const key = pairing.after[keys][entry];
    const twin = inBefore.ownerOf(key);
    if (twin !== undefined && inAfter.ownerOf(key) === entry) pairing.pair(twin, entry);
  }
  return pairing.unpaired(siblings);
}

/** Recognises an edited sibling by the descendants that no other sibling has, such as a row's own text. */
function pairBySharedContent(pairing: Pairing, siblings: Sides): void {
  // Among as many siblings as before, other attributes more likely mean that the content moved than the sibling.
  const kinds = siblings.before.length === siblings.after.length ? 'labels' : 'names';
  const traitsOf = (tree: Outline, entry: number): number[] => {
    const traits: number[] = [];
    for (let inner = entry + 1; inner < tree.sampleEnd(entry); inner++) {
      if (tree.isBlank(inner)) continue;
      traits.push(combine(tree.hashes[inner], tree[kinds][entry] + tree.depthBelow(entry, inner)));
    }
    return traits;
  };
  const index = (tree: Outline, entries: number[]): UniqueKeys => {
    const unique = new UniqueKeys();
    for (const entry of entries) for (const trait of traitsOf(tree, entry)) unique.add(trait, entry);
    return unique;
  };
  const inBefore = index(pairing.before, siblings.before);
  const inAfter = index(pairing.after, siblings.after);
  for (const entry of siblings.after) {
    const votes = traitsOf(pairing.after, entry)
      .filter((trait) => inAfter.ownerOf(trait) === entry)
      .flatMap((trait) => inBefore.ownerOf(trait) ?? []);
    const twin = votes.sort((first, second) => first - second).at(votes.length >> 1);
    if (twin !== undefined && pairing.toAfter[twin] === UNPAIRED) pairing.pair(twin, entry);
  }
}
