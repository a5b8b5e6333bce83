import { report } from './report.ts';

export const EVERY_CHANGE: MutationObserverInit = {
  subtree: true,
  childList: true,
  attributes: true,
  characterData: true,
};

/** Calls the listener when a frame in the root gets a new document, which is no mutation of the root. */
export function onFrameLoad(root: Node, listener: () => void, signal: AbortSignal): void {
  const onLoad = ({ target }: Event): void => {
    if (target && 'contentWindow' in target) listener();
  };
  root.addEventListener('load', onLoad, { capture: true, signal });
}

/** Reports the first change to the document, and from then on costs the page nothing. */
export class ChangeWatch {
  readonly #stopped = new AbortController();
  readonly #signal: AbortSignal;
  readonly #observer = new MutationObserver(() => this.#fire());

  constructor(signal: AbortSignal) {
    this.#signal = AbortSignal.any([signal, this.#stopped.signal]);
    signal.addEventListener('abort', () => this.#observer.disconnect());
    this.add(document);
    if (document.readyState !== 'complete') {
      window.addEventListener('load', () => report({ kind: 'loaded' }), { signal });
    }
  }

  add(root: Document | ShadowRoot): void {
    if (this.#signal.aborted) return;
    this.#observer.observe(root, EVERY_CHANGE);
    onFrameLoad(root, () => this.#fire(), this.#signal);
  }

  #fire(): void {
    this.#observer.disconnect();
    this.#stopped.abort();
    void report({ kind: 'changed' });
  }
}
