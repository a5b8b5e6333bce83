import type { Serializer } from './serializer.ts';

/** Short enough for the page to keep drawing between two slices. */
const SLICE_TIME = 12;

/** Timers are throttled in a hidden tab; messages are not. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** Runs the serializer to its end, letting the page work in between. */
export async function runInSlices(serializer: Serializer, signal: AbortSignal): Promise<void> {
  while (!serializer.run(performance.now() + SLICE_TIME)) {
    await nextTask();
    signal.throwIfAborted();
  }
}
