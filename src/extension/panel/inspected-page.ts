import browser from 'webextension-polyfill';
import type { ElementOutcome, HostEvents } from '../../panel/host.ts';
import type { ElementRef, LiveFrame, LivePage } from '../../protocol/live-page.ts';
import type { Served } from '../../protocol/served-source.ts';
import { watchLink } from '../devtools/panel-link.ts';
import type { Recording } from '../devtools/recorded-responses.ts';
import { callFrame, frameIsGone, onPanelEvent, TOP_FRAME } from './calls.ts';
import { capturePage } from './capture-page.ts';
import { findSelection, reveal } from './elements-panel.ts';
import { findServedSource } from './served-source.ts';

export type Emit = <Name extends keyof HostEvents>(name: Name, event: HostEvents[Name]) => void;

/** The tab that DevTools is open for: its latest capture, and what has happened to it since. */
export class InspectedPage {
  readonly #emit: Emit;
  readonly #recording = Promise.withResolvers<Recording>();
  /** Without their snapshots, which the panel may let go of. */
  #frames: LiveFrame[] = [];
  /** Counts captures and navigations. A capture is void once it has moved on. */
  #generation = 0;
  #isStale = false;
  #isShown = true;
  #hasNewSelection = false;
  readonly #outlined = new Map<string, number[]>();

  constructor(emit: Emit) {
    this.#emit = emit;
    watchLink(({ recording, isShown }) => {
      this.#recording.resolve(recording);
      if (isShown !== this.#isShown) emit('visibility', isShown);
      this.#isShown = isShown;
      void this.#tellSelection();
    });
    browser.devtools.panels.elements.onSelectionChanged.addListener(() => {
      this.#hasNewSelection = true;
      void this.#tellSelection();
    });
    browser.devtools.network.onNavigated.addListener(() => this.#onNavigated());
    onPanelEvent((event) => {
      if (event.kind === 'loaded' && event.frameId === TOP_FRAME) emit('loaded', undefined);
      else if (event.kind === 'changed' || event.kind === 'loaded') this.#markStale();
    });
  }

  async *capture(): AsyncGenerator<LivePage> {
    const generation = ++this.#generation;
    this.#isStale = false;
    try {
      for await (const page of capturePage()) {
        if (generation !== this.#generation) return;
        this.#frames = page.frames.map((frame) => ({ ...frame, snapshot: { html: '', pins: [], xml: false } }));
        yield page;
      }
    } catch (error) {
      if (generation === this.#generation) throw error;
    }
  }

  async servedSource(frameId: number): Promise<Served> {
    return findServedSource(await this.#recording.promise, this.#frame(frameId), this.#frame(TOP_FRAME));
  }

  async outline(layer: string, elements: readonly ElementRef[]): Promise<void> {
    const byFrame = Map.groupBy(elements, ({ frameId }) => frameId);
    const frameIds = new Set([...(this.#outlined.get(layer) ?? []), ...byFrame.keys()]);
    this.#outlined.set(layer, [...byFrame.keys()]);
    await Promise.all(
      Array.from(frameIds, (frameId) => {
        const inFrame = byFrame.get(frameId) ?? [];
        const request = { layer, captureId: inFrame[0]?.captureId ?? '', starts: inFrame.map(({ start }) => start) };
        return callFrame(frameId, 'outline', request).catch(frameIsGone);
      }),
    );
  }

  async scrollIntoView({ frameId, ...element }: ElementRef): Promise<ElementOutcome> {
    return (await callFrame(frameId, 'scrollIntoView', element).catch(frameIsGone)) ? 'done' : 'gone';
  }

  async reveal(element: ElementRef): Promise<ElementOutcome | 'unreachable'> {
    const frame = this.#frame(element.frameId);
    return frame ? reveal(element, frame) : 'gone';
  }

  #frame(id: number): LiveFrame | undefined {
    return this.#frames.find(({ frameId }) => frameId === id);
  }

  #markStale(): void {
    if (!this.#isStale) this.#emit('changed', undefined);
    this.#isStale = true;
  }

  #onNavigated(): void {
    this.#generation++;
    this.#frames = [];
    this.#emit('navigated', undefined);
  }

  async #tellSelection(): Promise<void> {
    if (!this.#isShown || !this.#hasNewSelection) return;
    this.#hasNewSelection = false;
    const element = await findSelection(this.#frames);
    if (element) this.#emit('elementSelected', element);
  }
}
