// A grid to fill in. It is checked whole, and shows its mistakes only when the reader asks.

import { find } from "../shared/dom.js";
import { pageNotation } from "./typed.js";

/** @type {Record<string, [number, number]>} In rows and columns. */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Finds the next box in a direction, past any cells that have none.
 * @type {(table: HTMLTableElement, from: HTMLInputElement, step: [number, number]) => HTMLInputElement | undefined}
 */
function neighbour(table, from, [down, right]) {
  let [row, column] = [from.closest("tr")?.rowIndex ?? 0, from.closest("td")?.cellIndex ?? 0];
  for (let cell; (cell = table.rows[(row += down)]?.cells[(column += right)]);) {
    const box = cell.querySelector("input");
    if (box) return box;
  }
  return undefined;
}

/**
 * @param {HTMLFormElement} form
 * @param {Asker} asker
 * @param {(verdict: Verdict) => void} tell
 * @returns {Entry}
 */
export function gridEntry(form, asker, tell) {
  const table = find("table.grid", HTMLTableElement, form);
  const asking = find("[data-mistakes]", HTMLButtonElement, form);
  const boxes = [...table.querySelectorAll("input")];
  const read = () => boxes.map(({ value }) => value);
  /** @type {number[]} As the last check found them. */
  let mistakes = [];

  for (const box of boxes) {
    box.onfocus = box.onclick = () => box.select(); // so that typing replaces it
    box.addEventListener("input", () => (box.ariaInvalid = null));
    box.onkeydown = (event) => {
      if (!STEPS[event.key] || event.shiftKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      neighbour(table, box, STEPS[event.key])?.focus();
    };
  }

  asking.onclick = () => {
    boxes.forEach((box, place) => (box.ariaInvalid = mistakes.includes(place) ? "true" : null));
    const count = mistakes.length;
    if (count)
      tell({ look: "fail", words: Cocco.t("Mistakes, struck out: %(count)s.", { count }) });
    else tell({ look: "near", words: Cocco.t("No mistakes so far. Keep going!") });
  };

  return {
    read,
    write(typed) {
      boxes.forEach((box, place) =>
        Object.assign(box, { value: typed[place] ?? "", ariaInvalid: null }),
      );
    },
    reset() {
      asking.hidden = true;
      for (const box of boxes) box.style.setProperty("--length", `${box.value.length}`);
    },
    async check() {
      const { mistakesIn } = await Cocco.loadPart("judge");
      const filled = read().filter((text) => text.trim()).length;
      mistakes = mistakesIn(read(), asker.question(), pageNotation());
      const isFull = filled === boxes.length;
      asking.hidden = !filled || (isFull && !mistakes.length);
      if (!isFull) return { look: "near", words: Cocco.t("Some cells are still empty.") };
      return { look: mistakes.length ? "fail" : "pass" };
    },
  };
}
