function tint(color: string): PropertyIndexedKeyframes {
  const twice = (value: string): string[] => [value, value];
  return {
    outline: twice(`2px solid rgb(${color})`),
    outlineOffset: twice('-1px'),
    boxShadow: twice(`inset 0 0 0 9999px rgb(${color} / 25%)`),
  };
}

const HOVER_STYLE = tint('26 115 232');
const MATCH_STYLE = tint('232 113 10');

const layers = new Map<string, () => void>();

/**
 * Replaces a layer's outlines. Each is a finished animation that holds its last frame: that adds no node, attribute or
 * style sheet for the page, its CSP or a capture to see. Only elements in view get one, so any number is cheap.
 */
export async function outline(layer: string, elements: Promise<Element[]>): Promise<void> {
  layers.get(layer)?.();
  const shown = new Map<Element, Animation>();
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      shown.get(target)?.cancel();
      shown.delete(target);
      if (isIntersecting) shown.set(target, paint(target, layer === 'hover' ? HOVER_STYLE : MATCH_STYLE));
    }
  });
  const clear = (): void => {
    observer.disconnect();
    for (const animation of shown.values()) animation.cancel();
  };
  layers.set(layer, clear);
  const found = await elements;
  if (layers.get(layer) === clear) for (const element of found) observer.observe(element);
}

function paint(element: Element, style: PropertyIndexedKeyframes): Animation {
  const animation = Element.prototype.animate.call(element, style, { fill: 'forwards' });
  // Otherwise the browser discards a match's outline for good once the hover outline covers it.
  animation.persist();
  return animation;
}

export function clearOutlines(): void {
  for (const clear of layers.values()) clear();
  layers.clear();
}
