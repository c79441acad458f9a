// The way through a desk: from one row that needs work to the next, and at last to the next step.

import { boxesOf, rowsOf } from "./rows.js";

/** @typedef {ReturnType<typeof routeThrough>} Route */

/** @param {HTMLElement} list */
export function routeThrough(list) {
  /** @type {WeakSet<HTMLElement>} A row may keep a finding, and must not hold the translator up. */
  const dealtWith = new WeakSet();

  /** @type {(from: HTMLElement | undefined, way: 1 | -1) => HTMLElement[]} Lists them all round. */
  function workAfter(from, way) {
    const all = way > 0 ? rowsOf(list) : rowsOf(list).reverse();
    const place = from ? all.indexOf(from) : -1;
    const round = [...all.slice(place + 1), ...all.slice(0, Math.max(place, 0))];
    return round.filter((row) => row.matches("[data-work], .dirty"));
  }

  /** @param {HTMLElement | undefined} row */
  function goTo(row) {
    const next = row ? boxesOf(row)[0] : document.querySelector("[data-step] > *");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    if (row) next?.scrollIntoView({ block: "center" });
  }

  return {
    /** @param {HTMLElement[]} [urgent] Rows to go to before any other. */
    toFirst: (urgent = []) => goTo(urgent[0] ?? workAfter(undefined, 1)[0]),
    /** @type {(from: HTMLElement | undefined, way: 1 | -1) => void} */
    step: (from, way) => goTo(workAfter(from, way)[0]),
    /** @param {HTMLElement} row */
    leave(row) {
      dealtWith.add(row);
      goTo(workAfter(row, 1).find((other) => !dealtWith.has(other)));
    },
  };
}
