// Says how many of a set's puzzles the reader has solved.

import { find } from "../shared/dom.js";
import { onSolved } from "./marks.js";

/**
 * @param {HTMLElement} line
 * @param {{page: HTMLElement}} data The page holds the set's cards.
 */
export function mount(line, { page }) {
  const slugs = [...page.querySelectorAll("[data-slug]")].map((c) => c.getAttribute("data-slug"));

  function count() {
    const solved = slugs.filter((slug) => Cocco.saved("solved", slug ?? "") !== null).length;
    const total = slugs.length;
    const said = Cocco.t("Puzzles solved: %(solved)s of %(total)s.", { solved, total });
    find("progress", HTMLProgressElement, line).value = solved;
    find("span", HTMLElement, line).textContent =
      solved === total ? `${said} ${Cocco.t("Well done!")}` : said;
    line.hidden = false;
  }

  count();
  onSolved(count);
}
