// Finds, makes and mounts elements.

/**
 * Makes an element. Strings among the children are text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Finds an element that must be there.
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @param {ParentNode} within
 */
export function find(selector, kind, within) {
  const found = within.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${kind.name} at ${selector}`);
}

/**
 * Gives the function that finds an element's parts by their `data-` attributes.
 * @type {(whole: Element) => Parts}
 */
export const partsOf = (whole) => (name) => find(`[data-${name}]`, HTMLElement, whole);

/**
 * Finds the smallest element that holds both `inner` and something that matches the selector.
 * @type {(inner: HTMLElement, selector: string) => HTMLElement}
 */
export const around = (inner, selector) => inner.closest(`:has(${selector})`) ?? inner;

/**
 * Mounts each match once the page's scripts have run, a figure's too. A failure stops no other.
 * @type {(selector: string, mount: (element: HTMLElement) => unknown) => void}
 */
export function mountAll(selector, mount) {
  for (const match of document.querySelectorAll(selector)) {
    if (match instanceof HTMLElement) addEventListener("DOMContentLoaded", () => mount(match));
  }
}

/**
 * Makes a change above an element, and keeps that element where it is on the screen.
 * @type {(anchor: Element, change: () => void) => void}
 */
export function keepingInPlace(anchor, change) {
  const { top } = anchor.getBoundingClientRect();
  change();
  scrollBy(0, anchor.getBoundingClientRect().top - top);
}
