import type { WindowTraits } from '../../protocol/messages.ts';

/**
 * Pairs each owner element with the frame that it holds. The path settles it, except inside shadow roots, whose frames
 * have no index: there the pairs that agree best in address, name and size are made first, and ties go in order.
 */
export function pairFrames<Owner extends WindowTraits, Frame extends { window: WindowTraits }>(
  owners: readonly Owner[],
  frames: Iterable<Frame>,
): Map<Owner, Frame> {
  const framesByPath = Map.groupBy(frames, (frame) => frame.window.path.join());
  const candidates = owners.flatMap((owner) =>
    (framesByPath.get(owner.path.join()) ?? []).map((frame) => ({ owner, frame, score: score(owner, frame.window) })),
  );
  const pairs = new Map<Owner, Frame>();
  const taken = new Set<Frame>();
  for (const { owner, frame } of candidates.sort((a, b) => b.score - a.score)) {
    if (pairs.has(owner) || taken.has(frame)) continue;
    pairs.set(owner, frame);
    taken.add(frame);
  }
  return pairs;
}

function score(owner: WindowTraits, frame: WindowTraits): number {
  return (
    4 * Number(owner.url === frame.url) + 2 * Number(owner.name === frame.name) + Number(owner.size === frame.size)
  );
}
