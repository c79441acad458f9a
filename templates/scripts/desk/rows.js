// Reads and writes the rows of a desk. Each row has one unit, with a box for each of its forms.

import * as direction from "./direction.js";

/** @param {HTMLElement} list */
export const rowsOf = (list) => /** @type {HTMLElement[]} */ ([...list.children]);

/** @type {(list: HTMLElement, target: EventTarget | null | undefined) => HTMLElement | undefined} */
export const rowAround = (list, target) =>
  rowsOf(list).find((row) => target instanceof Node && row.contains(target));

export const nameOf = (/** @type {Element} */ row) => row.getAttribute("data-unit") ?? "";
export const boxesOf = (/** @type {Element} */ row) => [...row.querySelectorAll("textarea")];
export const textIn = (/** @type {Element} */ row) =>
  boxesOf(row).map((box) => direction.typed(box, onDisk(row).join()));
/** @type {(row: Element) => string[]} */
export const onDisk = (row) => JSON.parse(row.getAttribute("data-text") ?? "[]");
/** @type {(one: string[], other: string[]) => boolean} */
export const areSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Puts text in a box as if it were typed, so that Undo takes it back.
 * @type {(box: HTMLTextAreaElement, text: string, isWhole: boolean) => void}
 */
export function put(box, text, isWhole) {
  box.focus();
  if (isWhole) box.select();
  const words = box.value.slice(box.selectionStart, box.selectionEnd);
  const isLink = !isWhole && text.startsWith("[](");
  const inserted = isLink ? `[${words}${text.slice(1)}` : direction.shown(box, text);
  document.execCommand("insertText", false, inserted);
}
