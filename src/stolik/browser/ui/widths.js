/** Following an element's width, where older browsers have no container queries. */

/** @type {WeakMap<Element, {react: (width: number) => void, width: number}>} */
const followed = new WeakMap();

const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const known = followed.get(target);
    if (known?.width && !target.isConnected) observer.unobserve(target);
    if (!known || !contentRect.width || contentRect.width === known.width) continue;
    known.width = contentRect.width;
    // Its height may change, which WebKit would report as a loop.
    observer.unobserve(target);
    known.react(known.width);
    requestAnimationFrame(() => observer.observe(target));
  }
});

/** `react` runs before the element is painted, and must not change its width. @template {Element} T @param {T} element @param {(width: number) => void} react */
export function followWidth(element, react) {
  followed.set(element, { react, width: 0 });
  observer.observe(element);
  return element;
}
