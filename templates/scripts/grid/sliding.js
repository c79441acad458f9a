// Slides each piece from the cell that it has left to the one that it has reached.

const TIMING = { duration: 180, easing: "ease-out" };

/**
 * Gives what tells a cell's piece from the others, or "" if it has none.
 * @param {HTMLElement} cell
 */
function pieceIn(cell) {
  const side = cell.dataset.look?.match(/\b(black|white)\b/)?.[0] ?? "";
  return cell.dataset.kind === "piece" ? `${cell.textContent} ${side}` : "";
}

/**
 * @param {HTMLElement[]} cells
 * @param {HTMLElement[]} named Those that the move names. A piece is taken to go between two of them.
 * @param {() => void} redraw
 */
export function slidePieces(cells, named, redraw) {
  const before = new Map(cells.map((cell) => [cell, pieceIn(cell)]));
  redraw();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const changed = cells.filter((cell) => before.get(cell) !== pieceIn(cell));
  const left = new Set(changed);
  const isNamed = (/** @type {HTMLElement} */ cell) => Number(named.includes(cell));

  for (const cell of changed.filter(pieceIn).sort((a, b) => isNamed(b) - isNamed(a))) {
    /** @param {HTMLElement} from */
    const offsetOf = (from) => [from.offsetLeft - cell.offsetLeft, from.offsetTop - cell.offsetTop];
    const [source] = [...left]
      .filter((from) => before.get(from) === pieceIn(cell))
      .sort(
        (a, b) =>
          isNamed(b) - isNamed(a) || Math.hypot(...offsetOf(a)) - Math.hypot(...offsetOf(b)),
      );
    left.delete(source);
    const translate = source && offsetOf(source).join("px ").concat("px");
    const start = source ? { translate, zIndex: 2 } : { scale: 0.5, opacity: 0 };
    cell.firstElementChild?.animate([{ ...start, offset: 0 }], TIMING);
  }
}
