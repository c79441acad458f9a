// Brings a desk's rows up to date with a fresh page, and leaves their boxes as they are.

import { matchHeirs } from "./heirs.js";
import { boxesOf, nameOf, rowAround, rowsOf } from "./rows.js";

/** @typedef {{session: import("./session.js").Session, typing: import("./typing.js").Typing}} Desk */

/**
 * Renews the rows. The one in hand stays even if its text has gone, so that no key is lost.
 * @type {(list: HTMLElement, page: Document, desk: Desk) => void}
 */
export function renewRows(list, page, desk) {
  const [shown, fresh] = [rowsOf(list), [...page.querySelectorAll("[data-unit]")]];
  const heirs = matchHeirs(shown, fresh);
  const wanted = fresh.map((next) => renewed(heirs.get(next) ?? copyOf(next), next, desk));
  for (const row of shown.filter((each) => !wanted.includes(each))) {
    row.classList.add("gone");
    const isRemoved = row.querySelector("[data-remove]") && !desk.typing.all.has(nameOf(row));
    if (row === rowAround(list, document.activeElement) && !isRemoved)
      wanted.splice(shown.indexOf(row), 0, row);
    else row.remove();
  }
  arrange(list, wanted);
}

/** @param {Element} row */
const copyOf = (row) => /** @type {HTMLElement} */ (row.cloneNode(true));

/** @type {(row: HTMLElement, next: Element, desk: Desk) => HTMLElement} */
function renewed(row, next, { session, typing }) {
  if (typing.all.has(nameOf(row)) && nameOf(row) !== nameOf(next))
    typing.move(nameOf(row), nameOf(next));
  row.classList.remove("gone");
  for (const flag of ["data-work", "data-to-do", "data-changed"])
    row.toggleAttribute(flag, next.hasAttribute(flag));
  for (const name of ["data-unit", "data-text", "data-former"])
    row.setAttribute(name, next.getAttribute(name) ?? "");
  boxesOf(next).forEach(({ id, ariaLabel, dataset }, index) => {
    Object.assign(boxesOf(row)[index], { id, ariaLabel }).dataset.source = dataset.source;
  });
  if (next.hasAttribute("open")) row.setAttribute("open", "");
  for (const part of next.querySelectorAll("[data-part]")) {
    const name = part.getAttribute("data-part");
    const isOnTrial = name === "outcome" && typing.all.has(nameOf(row));
    if (!isOnTrial) session.renew(row.querySelector(`[data-part=${name}]`), part);
  }
  return row;
}

/**
 * Puts the rows in order. The one in hand is never moved, or it would lose the caret.
 * @type {(list: HTMLElement, wanted: HTMLElement[]) => void}
 */
function arrange(list, wanted) {
  wanted.forEach((row, index) => {
    while (list.children[index] !== row) {
      if (row.contains(document.activeElement)) list.append(list.children[index]);
      else list.insertBefore(row, list.children[index] ?? null);
    }
  });
}
