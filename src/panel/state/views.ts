import { batch, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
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
  const loads = { live: Promise.resolve(), served: Promise.resolve() };
  const unloads = { live: 0, served: 0 };
  const revision = signal(0);
  const keptRefs: Signal<NodeRef | null>[] = [];
  const listeners: (() => void)[] = [];

  function announce(): void {
    for (const listener of listeners) listener();
    revision.value++;
  }

  function load(view: View, input: ViewInput): Promise<void> {
    inputs[view] = input;
    // References move on one capture at a time.
    loads[view] = loads[view].then(() => (inputs[view] === input ? send(view, input) : undefined));
    return loads[view];
  }

  async function send(view: View, input: ViewInput): Promise<void> {
    const before = keptRefs.map((ref) => ref.peek());
    const unloadsBefore = unloads[view];
    try {
      const { frames, gaps, kept } = await client.engine.pages.load(view, input, before);
      batch(() => {
        if (unloads[view] !== unloadsBefore) return;
        keptRefs.forEach((ref, index) => {
          const now = ref.peek();
          if (now?.view === view && !frames.some(({ key }) => key === now.frame)) ref.value = kept[index];
        });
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
    unloads[view]++;
    // If this fails, the worker is gone and holds nothing.
    client.engine.pages.load(view, NO_FRAMES, []).catch(() => {});
    batch(() => {
      for (const ref of keptRefs) if (ref.peek()?.view === view) ref.value = null;
      states[view].value = state;
      announce();
    });
  }

  function keep(ref: Signal<NodeRef | null>): void {
    keptRefs.push(ref);
    // Rows of the last capture stay on screen, and can be clicked, until the new ones arrive.
    effect(() => {
      const node = ref.value;
      const state = node && states[node.view].value;
      if (state?.status === 'ready' && !state.frames.some(({ key }) => key === node?.frame)) ref.value = null;
    });
  }

  client.onRestart(() => {
    for (const view of ['live', 'served'] as const) if (inputs[view] !== NO_FRAMES) void send(view, inputs[view]);
  });

  return {
    states,
    revision,
    load,
    unload,
    keep,
    onLoad: (listener) => void listeners.push(listener),
  };
}
