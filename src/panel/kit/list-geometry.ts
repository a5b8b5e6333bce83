/** Browsers cap an element's height (Firefox near 17 million px), so a taller list scrolls to scale. */
const MAX_SPACE = 8_000_000;
/** Rows are fetched in blocks, so that most scroll steps need no fetch. */
const BLOCK = 32;

interface ListGeometry {
  /** The height of the element that the scrollbar measures. */
  space: number;
  /** The greatest distance from the first row to the top of the viewport. */
  maxOffset: number;
  /** Pixels of rows per pixel of scrolling. */
  scale: number;
}

export function measureList(count: number, rowHeight: number, viewport: number): ListGeometry {
  const height = count * rowHeight;
  const space = Math.min(height, MAX_SPACE);
  const maxOffset = Math.max(0, height - viewport);
  return { space, maxOffset, scale: height > space ? maxOffset / (space - viewport) : 1 };
}

/** The rows to hold while rows `first` to `last` are in view. */
export function windowAround(first: number, last: number, count: number): [start: number, end: number] {
  const start = Math.max(0, (Math.floor(first / BLOCK) - 1) * BLOCK);
  return [start, Math.min(count, (Math.ceil(last / BLOCK) + 1) * BLOCK)];
}

/** The offset that shows a row: unchanged if it is in view, one step if it is near, centred if it is far. */
export function offsetShowing(index: number, offset: number, rowHeight: number, viewport: number): number {
  const top = index * rowHeight;
  const nearest = Math.min(top, Math.max(offset, top + rowHeight - viewport));
  return Math.abs(nearest - offset) > viewport ? top - (viewport - rowHeight) / 2 : nearest;
}
