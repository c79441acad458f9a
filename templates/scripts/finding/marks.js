// Marks the cards of the puzzles that the reader has solved.

import { element } from "../shared/dom.js";

/** @param {Element} card */
export const isSolved = (card) =>
  Cocco.saved("solved", card.getAttribute("data-slug") ?? "") !== null;

/** @param {() => unknown} update Runs whenever another page may have solved a puzzle. */
export function onSolved(update) {
  addEventListener("pageshow", ({ persisted }) => persisted && update());
  addEventListener(
    "storage",
    ({ key }) => (key ?? "cocco:solved:").startsWith("cocco:solved:") && update(),
  );
}

/** @param {HTMLElement} groups */
export function mount(groups) {
  function mark() {
    for (const card of groups.querySelectorAll("[data-slug]:not(:has(.solved))")) {
      if (!isSolved(card)) continue;
      const solved = element("span", { className: "solved" }, Cocco.t("Solved"));
      card.querySelector(".marks")?.append(solved);
    }
  }

  mark();
  onSolved(mark);
}
