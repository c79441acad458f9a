// The keys that save a row and go on to the next.

import { boxesOf, rowAround, rowsOf, textIn } from "./rows.js";

/**
 * Moves the focus to the next row that needs work; after the last, to the next step.
 * @type {(list: HTMLElement, from: HTMLElement | undefined, way: 1 | -1) => void}
 */
export function goOn(list, from, way) {
  const all = way > 0 ? rowsOf(list) : rowsOf(list).reverse();
  const row = all
    .slice(from ? all.indexOf(from) + 1 : 0)
    .find((r) => r.matches("[data-work], .dirty"));
  const next = row ? boxesOf(row)[0] : way > 0 && document.querySelector("[data-step] > *");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  row?.scrollIntoView({ block: "center" });
}

/** @type {(event: KeyboardEvent) => boolean} Tells the S key, in any keyboard's script. */
const isS = ({ key, code }) => key === "s" || (code === "KeyS" && !/^[a-z]$/.test(key));

/** @type {(list: HTMLElement, save: (row: HTMLElement) => Promise<boolean>) => void} */
export function watchKeys(list, save) {
  document.addEventListener("keydown", async (event) => {
    const [row, isCommand] = [rowAround(list, event.target), event.ctrlKey || event.metaKey];
    if (event.isComposing) return;
    // One press too many must not finish or accept.
    if (isCommand && event.key === "Enter" && event.target instanceof HTMLButtonElement)
      event.preventDefault();
    if (event.altKey && ["ArrowDown", "ArrowUp"].includes(event.key)) {
      event.preventDefault();
      goOn(list, row, event.key === "ArrowDown" ? 1 : -1);
    } else if (row && isCommand && !event.altKey && (event.key === "Enter" || isS(event))) {
      event.preventDefault();
      const boxes = boxesOf(row);
      const blank = boxes
        .slice(boxes.findIndex((box) => box === event.target) + 1)
        .find((box) => !box.value);
      if (event.key === "Enter" && blank) return blank.focus();
      // The next keys belong to the next row, however long the save takes.
      const isToSave = row.matches(".dirty") || textIn(row).some(Boolean);
      const saving = isToSave && save(row);
      if (event.key === "Enter") goOn(list, row, 1);
      const isAtEnd = !rowAround(list, document.activeElement);
      if (isToSave && !(await saving) && isAtEnd) boxes[0].focus();
    }
  });
}
