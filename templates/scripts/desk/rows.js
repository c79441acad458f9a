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
  boxesOf(row).map((box) => direction.typed(box));
/** @type {(row: Element) => string[]} */
export const onDisk = (row) => JSON.parse(row.getAttribute("data-text") ?? "[]");
/** @type {(one: string[], other: string[]) => boolean} */
export const areSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Replaces a box's text as if by typing, so that Undo takes it back.
 * @type {(box: HTMLTextAreaElement, text: string) => void}
 */
export function put(box, text) {
  box.focus();
  box.select();
  document.execCommand("insertText", false, direction.shown(box, text));
}

/**
 * Types a piece at the caret. One with two ends, such as bold, goes round what is selected.
 * @type {(box: HTMLTextAreaElement, opening: string, closing?: string) => void}
 */
export function insert(box, opening, closing = "") {
  box.focus();
  // A double click may take the space after a word, and Markdown allows none inside.
  const words = closing ? box.value.slice(box.selectionStart, box.selectionEnd).trimEnd() : "";
  if (closing) box.selectionEnd = box.selectionStart + words.length;
  document.execCommand("insertText", false, opening + words + closing);
  direction.mendMarks(box);
  if (!words) direction.stepBack(box, closing.length);
}
