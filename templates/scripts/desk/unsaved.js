// Shows what is typed and not saved: in its box, beside a conflict, or apart if its row has gone.

import { element } from "../shared/dom.js";
import * as direction from "./direction.js";
import { areSame, boxesOf, nameOf, onDisk, rowsOf, textIn } from "./rows.js";

/** @typedef {import("./typing.js").Typing} Typing */
/** @typedef {Record<"overwrite" | "discard", (row: HTMLElement) => unknown>} Choices */

/** @type {(label: string, onclick: () => unknown) => HTMLElement} */
const button = (label, onclick) => element("button", { type: "button", onclick }, label);

/**
 * Shows what was typed in a row, or else what its file holds.
 * @type {(row: HTMLElement, typing: Typing, choices: Choices) => void}
 */
export function fill(row, typing, choices) {
  if (areSame(typing.all.get(nameOf(row))?.text ?? [], onDisk(row))) {
    typing.set(nameOf(row), undefined);
  }
  const typed = typing.all.get(nameOf(row));
  boxesOf(row).forEach((box, index) => {
    const text = (typed?.text ?? onDisk(row))[index] ?? "";
    const isBeingTyped = box === document.activeElement && textIn(row)[index] === text;
    const shown = direction.shown(box, text);
    if (!isBeingTyped && box.value !== shown) box.value = shown;
  });
  row.classList.toggle("dirty", Boolean(typed));
  if (typed && row instanceof HTMLDetailsElement) row.open = true;
  showConflict(row, typed && !areSame(typed.seen, onDisk(row)), choices);
}

/** @type {(row: HTMLElement, hasOne: boolean | undefined, choices: Choices) => void} */
function showConflict(row, hasOne, { overwrite, discard }) {
  const place = /** @type {HTMLElement} */ (row.querySelector("[data-conflict]"));
  const theirs = onDisk(row).join("\n");
  const isShown = !place.hidden && place.querySelector(".typed")?.textContent === theirs;
  place.hidden = !hasOne;
  if (!hasOne || isShown) return;
  place.replaceChildren(
    element("b", {}, "While you typed, the file changed. It now says:"),
    element("p", { className: "typed", dir: "auto" }, theirs),
    button("Save mine over it", () => overwrite(row)),
    button("Keep the file's", () => discard(row)),
  );
}

/**
 * Shows typed text whose paragraph has gone, until the translator lets it go.
 * @type {(list: HTMLElement, place: HTMLElement, typing: Typing) => void}
 */
export function showStrays(list, place, typing) {
  const names = rowsOf(list)
    .filter((row) => !row.matches(".gone"))
    .map(nameOf);
  for (const row of rowsOf(list)) {
    const former = row.dataset.former ?? "";
    const typed = typing.all.get(former);
    if (!typed || names.includes(former) || typing.all.has(nameOf(row))) continue;
    typing.move(former, nameOf(row));
  }
  const strays = [...typing.all].filter(
    ([name, { text }]) => !names.includes(name) && text.some(Boolean),
  );
  const boxes = strays.map(([name, { text }]) =>
    element(
      "div",
      { className: "conflict", role: "alert" },
      element(
        "b",
        {},
        "You typed this for a text that has changed or can't be shown. It is not saved:",
      ),
      element("p", { className: "typed", dir: "auto" }, text.join("\n")),
      button("Discard it", () => {
        typing.set(name, undefined);
        showStrays(list, place, typing);
      }),
    ),
  );
  place.replaceChildren(...boxes);
}
