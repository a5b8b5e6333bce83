import type { Unsubscribe } from '../../panel/host.ts';
import type { RecordedMarkup } from '../../protocol/live-page.ts';
import { callFrame, frameIsGone, onPanelEvent, unpackSnapshot } from './calls.ts';
import { inject } from './capture-page.ts';
import { onPossibleNavigation } from './navigation.ts';

export function record(listener: (markup: RecordedMarkup) => void): Unsubscribe {
  let isOn = true;
  let delivered: Promise<unknown> = Promise.resolve();

  /** Frames that record already take no notice. */
  const reachNewFrames = async (): Promise<void> => {
    await inject('all').catch(frameIsGone);
    if (isOn) await callFrame('all', 'record', { isOn }).catch(frameIsGone);
  };

  const unsubscribe = onPanelEvent((event) => {
    if (event.kind === 'frame-loaded') void reachNewFrames();
    if (event.kind !== 'recorded') return;
    const { frameId } = event;
    delivered = delivered.then(async () => {
      for (const markup of event.markup) {
        const snapshot = await unpackSnapshot(frameId, markup.snapshot).catch(frameIsGone);
        if (snapshot && isOn) listener({ ...markup, frameId, snapshot });
      }
    });
  });
  const stopFollowing = onPossibleNavigation(reachNewFrames);
  void reachNewFrames();

  return () => {
    isOn = false;
    unsubscribe();
    stopFollowing();
    void callFrame('all', 'record', { isOn }).catch(frameIsGone);
  };
}
