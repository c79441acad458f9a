// Turns taps and drags on a figure's spots into moves. It knows no rules, only each move's spots.

/**
 * @param {SVGSVGElement} stage
 * @param {object} board
 * @param {boolean} board.oneTap Whether a tap is enough on a spot that starts only one move.
 * @param {() => string[][]} board.spotsOfMoves For each legal move: those to pick, then the last.
 * @param {() => string[]} board.held
 * @param {(held: string[]) => void} board.hold
 * @param {(index: number) => void} board.play
 * @param {(wasHolding: boolean) => void} board.refuse
 */
export function watchGestures(stage, { oneTap, spotsOfMoves, held, hold, play, refuse }) {
  /** @type {{spot: string, x: number, y: number, hasLifted: boolean} | undefined} */
  let press;

  /** @param {PointerEvent} event */
  function spotAt({ clientX, clientY }) {
    const found = document
      .elementsFromPoint(clientX, clientY)
      .find((e) => e.matches("[data-spot]"));
    return found?.getAttribute("data-spot") ?? undefined;
  }

  /** @type {(picks: string[]) => number[]} The moves that may still follow these picks. */
  const startedBy = (picks) =>
    spotsOfMoves().flatMap((spots, index) =>
      picks.every((pick) => spots.slice(0, -1).includes(pick)) ? [index] : [],
    );

  /** @type {(spot: string) => number} The move that a spot completes, or -1. */
  function completedBy(spot) {
    const all = spotsOfMoves();
    const isWhole = (/** @type {number} */ index) => all[index].length === held().length + 1;
    return startedBy(held()).find((index) => isWhole(index) && all[index].at(-1) === spot) ?? -1;
  }

  /** @type {(x: number, y: number) => void} */
  function carry(x, y) {
    const scale = stage.viewBox.baseVal.width / stage.clientWidth;
    for (const node of stage.children) {
      const offset =
        node.hasAttribute("data-dragged") && (x || y) ? `${x * scale}px ${y * scale}px` : "";
      if (node instanceof SVGElement) node.style.translate = offset;
    }
  }

  stage.onpointerdown = (event) => {
    const spot = event.isPrimary && !event.button ? spotAt(event) : undefined;
    if (spot === undefined) return;
    const picks = [...held(), spot];
    const hasLifted =
      !held().includes(spot) && completedBy(spot) < 0 && startedBy(picks).length > 0;
    press = { spot, x: event.clientX, y: event.clientY, hasLifted };
    stage.setPointerCapture(event.pointerId);
    if (hasLifted) hold(picks);
  };

  // A finger that has picked something up drags it; anywhere else it scrolls the page.
  const isCarrying = () => press !== undefined && held().includes(press.spot);
  stage.addEventListener("touchstart", (e) => isCarrying() && e.preventDefault(), {
    passive: false,
  });

  stage.onpointermove = ({ clientX, clientY }) => {
    if (press && isCarrying()) carry(clientX - press.x, clientY - press.y);
  };

  stage.onpointerup = (event) => {
    if (!press) return;
    const [{ spot: from, hasLifted }, spot, wasCarrying] = [press, spotAt(event), isCarrying()];
    press = undefined;
    carry(0, 0);
    if (spot === from && hasLifted) {
      const [only, ...others] = startedBy(held());
      if (oneTap && !others.length) play(only);
    } else if (spot === undefined || (spot === from && wasCarrying)) {
      hold(held().filter((other) => other !== from));
    } else if (spot !== from && !wasCarrying) {
      if (!held().length && !spotsOfMoves().flat().includes(from)) refuse(false);
    } else if (completedBy(spot) >= 0) play(completedBy(spot));
    else refuse(held().length > 0);
  };

  stage.onpointercancel = () => {
    press = undefined;
    carry(0, 0);
  };
}
