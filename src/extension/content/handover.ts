// Passes an element between the content script and code that DevTools evaluates. Chromium can evaluate in the content
// script's own scope, where `tagscopeHandover` is in sight. Firefox evaluates only in the page's scope, but lets the
// `detail` of an event cross; the event's random name keeps it from the page.

interface Handover {
  offered?: Element;
  received?: Node;
  /** The `$0` that this frame's process had last time. It stays when the user selects in another process. */
  seen?: WeakRef<Node>;
}

const handover: Handover = {};
let listening = new AbortController();

/** The top window, if this frame may touch it. Firefox evaluates only there. */
function reachableTop(): Window {
  try {
    return window.top?.document.defaultView ?? window;
  } catch {
    return window;
  }
}

export function offerElement(element: Element, channel: string): void {
  Object.assign(globalThis, { tagscopeHandover: Object.assign(handover, { offered: element }) });
  reachableTop().dispatchEvent(new CustomEvent(channel, { detail: element }));
}

export function expectElement({ channel }: { channel: string }): void {
  Object.assign(globalThis, { tagscopeHandover: handover });
  listening.abort();
  listening = new AbortController();
  const receive = (event: Event): void => {
    handover.received = (event as CustomEvent<Node>).detail;
  };
  window.addEventListener(channel, receive, { signal: listening.signal });
}

export function takeElement(): Node | undefined {
  const { received } = handover;
  listening.abort();
  handover.offered = undefined;
  handover.received = undefined;
  return received;
}
