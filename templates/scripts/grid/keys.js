// The keyboard on a grid: it is one stop of the Tab key, and the arrows move within it.

/** @type {Record<string, number[]>} */
const STRIDES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const PLAYABLE = "[data-cell]:not([data-kind=gap])";

/**
 * Keeps just one cell in the Tab order: the one that is given, or else the one that was.
 * @type {(grid: HTMLElement, chosen?: Element | null) => void}
 */
export function keepTabStop(grid, chosen) {
  const stop = chosen ?? grid.querySelector("[tabindex='0']") ?? grid.querySelector(PLAYABLE);
  for (const cell of grid.querySelectorAll("[data-cell]")) {
    cell.setAttribute("tabindex", cell === stop ? "0" : "-1");
  }
}

/**
 * Finds the next cell that way, over any gap.
 * @type {(grid: HTMLElement, from: string, stride: number[]) => Element | null}
 */
function neighbour(grid, from, stride) {
  const place = from.split(",").map((part, axis) => Number(part) + stride[axis]);
  const cell = grid.querySelector(`[data-cell="${place}"]`);
  return cell && !cell.matches(PLAYABLE) ? neighbour(grid, `${place}`, stride) : cell;
}

/** @type {(grid: HTMLElement, picker: import("../play/picking.js").Picker) => void} */
export function watchKeys(grid, picker) {
  /** @param {EventTarget | null} target */
  const cellAt = (target) => (target instanceof Element ? target.closest("[data-cell]") : null);

  /** @param {string} spot */
  function tap(spot) {
    picker.press(spot);
    picker.release(spot, spot);
  }

  /**
   * Moves a piece to the nearest cell that way where it may go, and gives that cell.
   * @type {(spot: string, stride: number[]) => Element | undefined}
   */
  function push(spot, stride) {
    picker.putDown();
    picker.press(spot);
    for (let cell = neighbour(grid, spot, stride); cell;) {
      const there = cell.getAttribute("data-cell") ?? "";
      if (picker.open.includes(there)) {
        picker.release(spot, there);
        return cell;
      }
      cell = neighbour(grid, there, stride);
    }
    picker.putDown();
  }

  grid.addEventListener("focusin", ({ target }) => keepTabStop(grid, cellAt(target)));

  // A screen reader may click with no pointer.
  grid.onclick = ({ target, detail }) => {
    const spot = cellAt(target)?.getAttribute("data-cell");
    if (spot && !detail) tap(spot);
  };

  grid.onkeydown = (event) => {
    const { key, repeat } = event;
    const cell = cellAt(event.target);
    const spot = cell?.getAttribute("data-cell");
    if (!spot || event.altKey || event.ctrlKey || event.metaKey) return;
    const row = [...(cell?.parentElement?.querySelectorAll(PLAYABLE) ?? [])];
    let next;
    if (key in STRIDES)
      next = event.shiftKey ? push(spot, STRIDES[key]) : neighbour(grid, spot, STRIDES[key]);
    else if (key === "Home" || key === "End") next = row.at(key === "Home" ? 0 : -1);
    else if (key === "Enter" || key === " ") repeat || tap(spot);
    else if (key === "Escape" && picker.held.length) picker.putDown();
    else return;
    event.preventDefault();
    // Unless a choice of moves has taken the focus.
    if (next instanceof HTMLElement && grid.contains(document.activeElement)) next.focus();
  };
}
