import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { usePanel } from '../state/panel.ts';
import { useSize } from './use-size.ts';

const STACK_BELOW_WIDTH = 620;
const MIN_PERCENT = 10;
const MAX_PERCENT = 85;
const KEY_STEPS: Record<string, number> = { ArrowLeft: 3, ArrowUp: 3, ArrowRight: -3, ArrowDown: -3 };

interface SplitPaneProps {
  /** Names the side pane, and the setting that remembers its size. */
  name: string;
  /** The side pane: to the right when there is room, else below. */
  side: ComponentChildren;
  /** An empty side pane is not worth the rows that it would take below. */
  isSideEmpty?: boolean;
  children: ComponentChildren;
}

export function SplitPane({ name, side, isSideEmpty, children }: SplitPaneProps): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const { width } = useSize(container);
  const stacked = width < STACK_BELOW_WIDTH;
  const remembered = usePanel().settings.setting<number>(
    `pane.${name}.${stacked ? 'height' : 'width'}`,
    stacked ? 38 : 32,
  );
  const [dragged, setDragged] = useState<number | null>(null);
  const percent = dragged ?? clamp(remembered.value);

  function drag(event: PointerEvent): void {
    const box = container.current?.getBoundingClientRect();
    if (dragged === null || !box) return;
    setDragged(
      clamp(100 * (stacked ? (box.bottom - event.clientY) / box.height : (box.right - event.clientX) / box.width)),
    );
  }

  return (
    <div ref={container} class={`split ${stacked ? 'stacked' : ''}`}>
      <div class="stack">{children}</div>
      {side && !(stacked && isSideEmpty) && (
        <>
          <hr
            class="split-handle"
            tabIndex={0}
            aria-label={`Resize ${name}`}
            aria-orientation={stacked ? 'horizontal' : 'vertical'}
            aria-valuenow={Math.round(percent)}
            onPointerDown={(event) => {
              event.preventDefault();
              event.currentTarget.setPointerCapture(event.pointerId);
              setDragged(percent);
            }}
            onPointerMove={drag}
            onLostPointerCapture={() => {
              remembered.value = percent;
              setDragged(null);
            }}
            onKeyDown={(event) => {
              remembered.value = clamp(percent + (KEY_STEPS[event.key] ?? 0));
            }}
          />
          <section class="stack" aria-label={name} style={{ flex: `0 0 ${percent}%` }}>
            {side}
          </section>
        </>
      )}
    </div>
  );
}

function clamp(percent: number): number {
  return Math.min(MAX_PERCENT, Math.max(MIN_PERCENT, percent));
}
