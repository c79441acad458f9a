// A position's moves as buttons: under the board, or as a menu beside a grid's cell.

import { keepTabStop } from "../grid/keys.js";
import { floatBeside } from "../grid/menu.js";
import { element, find, partsOf } from "../shared/dom.js";

/** @typedef {{move: Step, isAdvised: boolean, make: () => void}} ListedMove */

/**
 * @param {HTMLElement} board
 * @param {Cases} cases
 */
export function moveListOf(board, cases) {
  const part = partsOf(board);
  const list = part("moves");

  /** @type {(moves: ListedMove[], use: "label" | "choice") => HTMLButtonElement[]} */
  function fill(moves, use) {
    const buttons = moves.map(({ move, isAdvised, make }) => {
      const className = isAdvised ? "advised" : "";
      const value = Object.values(move.fields).map(cases.write).join("\n"); // a key may name one
      const label = cases.sayStep(move, use);
      return element("button", { type: "button", className, value, onclick: make }, label);
    });
    list.replaceChildren(...buttons);
    list.classList.toggle("floating", use === "choice");
    list.removeAttribute("style");
    return buttons;
  }

  /** Finds where the keyboard's focus goes when there is no button to take it. */
  function restingPlace() {
    const cell = board.querySelector("[data-cell][tabindex='0']");
    if (!part("onward").hidden) return part("onward");
    return cell instanceof HTMLElement ? cell : part("undo");
  }

  return {
    /** @param {ListedMove[]} moves */
    showBelow(moves) {
      const focused = [...list.children].findIndex((button) => button === document.activeElement);
      const wasMenu = list.classList.contains("floating");
      const buttons = fill(moves, "label");
      const next = wasMenu ? undefined : (buttons[focused] ?? buttons.at(-1));
      if (focused >= 0) (next ?? restingPlace()).focus({ preventScroll: wasMenu });
      const advised = buttons[moves.findIndex(({ isAdvised }) => isAdvised)];
      if (advised) list.scrollTop = advised.offsetTop;
    },

    /** @type {(moves: ListedMove[], spot: string) => void} */
    showBeside(moves, spot) {
      const cell = find(`[data-cell="${spot}"]`, HTMLElement, board);
      keepTabStop(board, cell); // the focus comes back to it
      const [first] = fill(moves, "choice");
      floatBeside(list, cell);
      first.focus({ preventScroll: true });
    },

    focus: () => (list.querySelector("button") ?? restingPlace()).focus({ preventScroll: true }),
  };
}
