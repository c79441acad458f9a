// A solver's grid, as the surface of its board.

import { cellsOf } from "../cases/values.js";
import { gridDrawing } from "./drawing.js";
import { keepTabStop } from "./keys.js";

const DRAG_PIXELS = 12;

/**
 * Gives a move's routes: a tap on its `at`, and a drag to its `to` from its `source` or its `at`.
 * @param {Step} move
 */
function routesOf(move) {
  const spots = Object.fromEntries(cellsOf(move).map(([name, cell]) => [name, `${cell}`]));
  const { at, source = at, to } = spots;
  return [[at], [source, to]].filter((route) => route.every(Boolean));
}

/** @type {(cases: Cases) => Surface & {element: HTMLElement}} */
export function gridSurface(cases) {
  const { element, show } = gridDrawing(cases, "grid");
  let shownKey = "";
  let wasDragged = false; // a piece that was carried to its place need not slide there too
  /** @type {Grid | undefined} */
  let shownGrid;

  return {
    element,
    spotName: "data-cell",
    repicks: true,
    routesOf,

    show({ key, step }, marks, grid = []) {
      const hadFocus = element.contains(document.activeElement);
      show(grid, { step, isStill: wasDragged || key !== shownKey });
      if (grid !== shownGrid || marks.held.length) wasDragged = false;
      [shownKey, shownGrid] = [key, grid];
      const notes = { open: Cocco.t("can go here"), advised: Cocco.t("suggested") };
      for (const cell of element.querySelectorAll("[data-cell]")) {
        const spot = cell.getAttribute("data-cell") ?? "";
        const own = Object.entries(marks).flatMap(([mark, all]) =>
          all.includes(spot) ? mark : [],
        );
        cell.className = own.join(" ");
        cell.ariaSelected = marks.held.includes(spot) ? "true" : null;
        cell.ariaDescription = own.flatMap((mark) => Reflect.get(notes, mark) ?? []).join() || null;
      }
      keepTabStop(element);
      const stop = element.querySelector("[tabindex='0']");
      const hasLostFocus = hadFocus && !element.contains(document.activeElement);
      if (hasLostFocus && stop instanceof HTMLElement) stop.focus();
    },

    carry(x, y) {
      wasDragged ||= Math.hypot(x, y) > DRAG_PIXELS;
      element.style.setProperty("--carried", `${x}px ${y}px`);
    },
  };
}
