import browser from 'webextension-polyfill';
import type { FrameOwner, WindowTraits } from '../../protocol/messages.ts';

// Only `parent`, `length` and indexes can be read across origins. A handshake by postMessage would reach the page.
function pathOf(target: Window): number[] {
  const path: number[] = [];
  for (let child = target; child.parent !== child; child = child.parent) {
    const { parent } = child;
    let index = parent.length - 1;
    while (index >= 0 && parent[index] !== child) index--;
    path.unshift(index);
  }
  return path;
}

export function describeWindow(): WindowTraits {
  // The size would force a layout, which the top frame can do without: it has no owner to be paired with.
  const size = window.parent === window ? '' : `${innerWidth}x${innerHeight}`;
  return { path: pathOf(window), url: document.URL, name: window.name, size };
}

/** Null if the element holds no document. */
export function describeOwner(element: Element, start: number): FrameOwner | null {
  const owner = element as Partial<HTMLIFrameElement & HTMLObjectElement> & Element;
  const target = owner.contentWindow;
  const isEmbed = owner.localName === 'embed';
  if (!target && !isEmbed) return null;
  return {
    start,
    frameId: browser.runtime.getFrameId?.(owner),
    isEmbed,
    path: target ? pathOf(target) : [],
    url: owner.hasAttribute('srcdoc') ? 'about:srcdoc' : owner.src || owner.data || 'about:blank',
    name: owner.name ?? '',
    size: `${owner.clientWidth}x${owner.clientHeight}`,
    isLazy: owner.loading === 'lazy' && (owner.contentDocument?.URL ?? '') === 'about:blank' && Boolean(owner.src),
  };
}
