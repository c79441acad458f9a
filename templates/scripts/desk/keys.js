// The desk's keys: to save a row, to go on to the next, and to take things from the source.

import { boxesOf, put, rowAround, textIn } from "./rows.js";

/**
 * @typedef {object} Desk
 * @property {import("./route.js").Route} route
 * @property {(row: HTMLElement) => Promise<boolean>} save
 */

/** @type {(event: KeyboardEvent) => string} Names a key as a Latin keyboard does, in any script. */
const nameOf = ({ key, code }) =>
  /^[a-z]$|^Enter$/i.test(key) ? key.toLowerCase() : code.replace(/^(Key|Digit)/, "").toLowerCase();

/** @type {(list: HTMLElement, desk: Desk) => void} */
export function watchKeys(list, { route, save }) {
  /** @type {(row: HTMLElement, box: HTMLTextAreaElement, goesOn: boolean) => Promise<void>} */
  async function saveFrom(row, box, goesOn) {
    const boxes = boxesOf(row);
    const blank = boxes.slice(boxes.indexOf(box) + 1).find((other) => !other.value);
    if (goesOn && blank) return blank.focus();
    // The next keys belong to the next row, however long the save takes.
    const isToSave = row.matches(".dirty") || textIn(row).some(Boolean);
    const saving = isToSave && save(row);
    if (goesOn) route.leave(row);
    const isAtEnd = !rowAround(list, document.activeElement);
    if (isToSave && !(await saving) && isAtEnd) boxes[0].focus();
  }

  /** @type {(key: string, row: HTMLElement, target: unknown) => (() => unknown) | undefined} */
  function commandFor(key, row, target) {
    const box = boxesOf(row).find((each) => each === target) ?? boxesOf(row)[0];
    const piece = row.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (key === "enter" || key === "s") return () => saveFrom(row, box, key === "enter");
    if (key === "o" && box.dataset.source) return () => put(box, box.dataset.source ?? "");
    return piece instanceof HTMLElement ? () => piece.click() : undefined;
  }

  document.addEventListener("keydown", (event) => {
    const [row, isCommand] = [rowAround(list, event.target), event.ctrlKey || event.metaKey];
    if (event.isComposing || document.querySelector("dialog[open]")) return;
    // One press too many must not finish or accept.
    if (isCommand && event.key === "Enter" && event.target instanceof HTMLButtonElement)
      event.preventDefault();
    if (event.altKey && ["ArrowDown", "ArrowUp"].includes(event.key)) {
      event.preventDefault();
      route.step(row, event.key === "ArrowDown" ? 1 : -1);
    } else if (row && isCommand && !event.altKey && !event.shiftKey) {
      const command = commandFor(nameOf(event), row, event.target);
      if (command) event.preventDefault();
      command?.();
    }
  });
}
