import type { FrameOwner, WindowTraits } from '../../protocol/messages.ts';

/**
 * Pairs each owner element with the frame that it holds. The frame's id or path settles it, except in Chromium's shadow
 * roots, whose frames have no index: there the pairs that agree best are made first, and ties go in order.
 */
export function pairFrames<Frame extends { frame: { frameId: number }; window: WindowTraits }>(
  owners: readonly FrameOwner[],
  frames: readonly Frame[],
): Map<FrameOwner, Frame> {
  const byId = Map.groupBy(frames, ({ frame }) => frame.frameId);
  const byPath = Map.groupBy(frames, ({ window }) => window.path.join());
  const possibleFrames = ({ frameId, isEmbed, url, path }: FrameOwner): Frame[] | undefined => {
    if (frameId !== undefined) return byId.get(frameId);
    return isEmbed ? frames.filter(({ window }) => window.url === url) : byPath.get(path.join());
  };
  const candidates = owners.flatMap((owner) =>
    (possibleFrames(owner) ?? []).map((frame) => ({ owner, frame, score: score(owner, frame.window) })),
  );
  const pairs = new Map<FrameOwner, Frame>();
  const taken = new Set<Frame>();
  for (const { owner, frame } of candidates.sort((a, b) => b.score - a.score)) {
    if (pairs.has(owner) || taken.has(frame)) continue;
    pairs.set(owner, frame);
    taken.add(frame);
  }
  return pairs;
}

function score(owner: FrameOwner, frame: WindowTraits): number {
  if (owner.isEmbed) return -1;
  return (
    4 * Number(owner.url === frame.url) + 2 * Number(owner.name === frame.name) + Number(owner.size === frame.size)
  );
}
