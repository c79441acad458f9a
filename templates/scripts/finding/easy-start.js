// Keeps the way in for newcomers on an easy puzzle that the reader has not solved.

import { element, find } from "../shared/dom.js";
import { isSolved, onSolved } from "./marks.js";

/**
 * @param {HTMLElement} button
 * @param {{page: HTMLElement}} data The page holds the cards.
 */
export function mount(button, { page }) {
  const easy = [...page.querySelectorAll('[data-difficulty="easy"]:not(:has(.awaited))')];

  function pointToUnsolved() {
    const link = easy.find((card) => !isSolved(card))?.querySelector("a");
    button.hidden = !link;
    if (!link) return;
    button.setAttribute("href", link.href);
    const { textContent, lang, dir } = link;
    const own = lang ? { lang, dir } : {};
    find("b", HTMLElement, button).replaceWith(element("b", own, textContent));
  }

  pointToUnsolved();
  onSolved(pointToUnsolved);
}
