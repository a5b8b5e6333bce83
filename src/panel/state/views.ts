import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { EngineClient } from '../engine/client.ts';
import { isOutdated } from '../engine/errors.ts';
import type { FrameGap, ViewInput } from '../engine/frame-input.ts';
import type { FrameSummary } from '../engine/pages-model.ts';
import type { NodeRef, View } from '../engine/references.ts';
import { messageOf } from '../kit/format.ts';
import { NO_FRAMES } from './view-inputs.ts';

export type ViewState =
  | { status: 'loading' }
  | { status: 'ready'; frames: readonly FrameSummary[]; gaps: readonly FrameGap[] }
  | { status: 'failed'; message: string; needsHostAccess?: boolean };

/** What the worker holds, mirrored on the panel's thread so that a new worker can be given the same. */
export interface Views {
  states: Record<View, ReadonlySignal<ViewState>>;
  /** Changes whenever the worker's documents do. */
  revision: ReadonlySignal<number>;
  load(view: View, input: ViewInput): Promise<void>;
  unload(view: View, state: ViewState): void;
  /** Keeps a reference on its node across refreshes. It becomes null when the node is gone. */
  keep(ref: Signal<NodeRef | null>): void;
  /** The listener's calls reach the worker ahead of all others about the new documents. */
  onLoad(listener: () => void): void;
}

export function createViews(client: EngineClient): Views {
  const states = { live: signal<ViewState>({ status: 'loading' }), served: signal<ViewState>({ status: 'loading' }) };
  const inputs = { live: NO_FRAMES, served: NO_FRAMES };
  const revision = signal(0);
  const keptRefs: Signal<NodeRef | null>[] = [];
  const listeners: (() => void)[] = [];

  function announce(): void {
    for (const listener of listeners) listener();
    revision.value++;
  }

  async function load(view: View, input: ViewInput): Promise<void> {
    inputs[view] = input;
    const before = keptRefs.map((ref) => ref.peek());
    try {
      const { frames, gaps, kept } = await client.engine.pages.load(view, input, before);
      batch(() => {
        keptRefs.forEach((ref, index) => {
          if (before[index]?.view === view && ref.peek() === before[index]) ref.value = kept[index];
        });
        if (inputs[view] !== input) return;
        const topGap = gaps.find((gap) => gap.owner === null);
        states[view].value = topGap ? { status: 'failed', message: topGap.message } : { status: 'ready', frames, gaps };
        announce();
      });
    } catch (error) {
      // A restart loads the same input again.
      if (inputs[view] === input && !isOutdated(error)) unload(view, { status: 'failed', message: messageOf(error) });
    }
  }

  function unload(view: View, state: ViewState): void {
    inputs[view] = NO_FRAMES;
    // If this fails, the worker is gone and holds nothing.
    client.engine.pages.load(view, NO_FRAMES, []).catch(() => {});
    batch(() => {
      for (const ref of keptRefs) if (ref.peek()?.view === view) ref.value = null;
      states[view].value = state;
      announce();
    });
  }

  client.onRestart(() => {
    for (const view of ['live', 'served'] as const) if (inputs[view] !== NO_FRAMES) void load(view, inputs[view]);
  });

  return {
    states,
    revision,
    load,
    unload,
    keep: (ref) => void keptRefs.push(ref),
    onLoad: (listener) => void listeners.push(listener),
  };
}
