import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { measureList, offsetShowing } from './list-geometry.ts';
import { useSize } from './use-size.ts';

interface ListScroll {
  space: number;
  viewport: number;
  /** The rows in view; `last` is exclusive. */
  first: number;
  last: number;
  topOf: (index: number) => number;
  show: (index: number) => void;
  scrollByRows: (rows: number) => void;
  onScroll: () => void;
  onWheel: ((event: WheelEvent) => void) | undefined;
}

/** Keeps the scroll position in pixels of rows, which stays exact where the scrollbar is only to scale. */
export function useListScroll(
  element: RefObject<HTMLElement | null>,
  count: number,
  rowHeight: number,
  headerHeight: number,
): ListScroll {
  const size = useSize(element);
  const viewport = Math.max(rowHeight, size.height - headerHeight);
  const { space, maxOffset, scale } = measureList(count, rowHeight, viewport);
  const [wanted, setOffset] = useState(0);
  const offset = Math.max(0, Math.min(wanted, maxOffset));
  const scrollTop = Math.round(offset / scale);
  /** The position that we last saw or set, to tell the user's scrolling from the echo of our own. */
  const known = useRef(0);

  useLayoutEffect(() => {
    const list = element.current;
    if (!list) return;
    if (Math.abs(known.current - scrollTop) >= 1 || list.scrollTop === 0) list.scrollTop = scrollTop;
    if (Math.abs(list.scrollTop - scrollTop) < 1) known.current = list.scrollTop;
  }, [scrollTop, size]);

  return {
    space,
    viewport,
    first: Math.floor(offset / rowHeight),
    last: Math.min(count, Math.ceil((offset + viewport) / rowHeight)),
    topOf: (index) => index * rowHeight - offset + offset / scale,
    show: (index) => setOffset(offsetShowing(index, offset, rowHeight, viewport)),
    scrollByRows: (rows) => rows !== 0 && setOffset(offset + rows * rowHeight),
    onScroll(): void {
      const list = element.current;
      if (!list || list.clientHeight === 0 || list.scrollTop === known.current) return;
      known.current = list.scrollTop;
      setOffset(list.scrollTop * scale);
    },
    onWheel:
      scale === 1
        ? undefined
        : (event) => {
            if (event.deltaY === 0 || event.shiftKey) return;
            event.preventDefault();
            setOffset(offset + event.deltaY);
          },
  };
}
