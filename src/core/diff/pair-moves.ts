import type { Outline } from './outline.ts';
import { pairPendingChildren } from './pair-children.ts';
import { type Pairing, UNPAIRED } from './pairing.ts';
import { UniqueKeys } from './unique-keys.ts';

/** Finds what changed its parent: among the nodes left over, those alone with their content, id or attributes. */
export function pairMoves(pairing: Pairing): void {
  const { before, after, toAfter, toBefore } = pairing;
  const [gone, come] = [leftOver(before, toAfter), leftOver(after, toBefore)];
  if (gone.length === 0 || come.length === 0) return;
  const signs = (['hashes', 'identities', 'labels'] as const).map((keys) => ({
    keys,
    inBefore: UniqueKeys.of(gone, before[keys]),
    inAfter: UniqueKeys.of(come, after[keys]),
  }));
  for (const entry of come) {
    for (const { keys, inBefore, inAfter } of signs) {
      if (toBefore[entry] !== UNPAIRED || (keys === 'labels' && !after.hasAttributes(entry))) break;
      const key = after[keys][entry];
      const twin = inBefore.ownerOf(key);
      if (twin === undefined || toAfter[twin] !== UNPAIRED || inAfter.ownerOf(key) !== entry) continue;
      // What a removed and an added subtree have in common is chance, not a move.
      if (toAfter[before.parents[twin]] === UNPAIRED && toBefore[after.parents[entry]] === UNPAIRED) continue;
      pairing.pair(twin, entry);
      pairPendingChildren(pairing);
    }
  }
}

function leftOver(tree: Outline, twins: Int32Array): number[] {
  const entries: number[] = [];
  for (let entry = twins.indexOf(UNPAIRED); entry !== -1; entry = twins.indexOf(UNPAIRED, entry + 1)) {
    if (!tree.isBlank(entry)) entries.push(entry);
  }
  return entries;
}
