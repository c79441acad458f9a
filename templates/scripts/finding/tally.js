// Says how many of a set's puzzles the reader has solved.

import { find } from "../shared/dom.js";
import { isSolved, onSolved } from "./marks.js";

/**
 * @param {HTMLElement} line
 * @param {{page: HTMLElement}} data The page holds the set's cards.
 */
export function mount(line, { page }) {
  const cards = [...page.querySelectorAll("[data-slug]")];

  function count() {
    const solved = cards.filter(isSolved).length;
    const total = cards.length;
    const said = Cocco.t("Puzzles solved: %(solved)s of %(total)s.", { solved, total });
    find("progress", HTMLProgressElement, line).value = solved;
    find("span", HTMLElement, line).textContent =
      solved === total ? `${said} ${Cocco.t("Well done!")}` : said;
    line.hidden = false;
  }

  count();
  onSolved(count);
}
