// Tells the second half of a double tap from a new move, which it would otherwise make.

const MILLISECONDS = 300;
const PIXELS = 16;

/** @param {HTMLElement} board */
export function watchDoubleTaps(board) {
  /** @type {PointerEvent | undefined} The press that is being acted on; none for a key. */
  let press;
  /** @type {PointerEvent | undefined} The one that made the last move. */
  let moved;
  let clicks = 0;
  const first = { capture: true };
  board.addEventListener("pointerdown", (event) => (press = event), first);
  board.addEventListener("mousedown", ({ detail }) => (clicks = detail), first);
  board.addEventListener("keydown", () => (press = undefined), first);

  return {
    noteMove: () => void (moved = press),

    isEcho() {
      if (!press || !moved || press === moved) return false;
      const distance = Math.hypot(press.clientX - moved.clientX, press.clientY - moved.clientY);
      const isQuick = press.timeStamp - moved.timeStamp < MILLISECONDS;
      // The system counts a mouse's clicks, but not all browsers count a finger's.
      return isQuick && distance < PIXELS && (press.pointerType !== "mouse" || clicks > 1);
    },
  };
}
