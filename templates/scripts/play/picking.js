// Turns presses and releases on spots into moves. It knows no rules, only each move's routes.

/**
 * @typedef {{move: number, spots: string[]}} Route A way to make a move: spots to pick, then the last.
 * @typedef {"illegal" | "missed" | "unmovable" | "unpicked"} Refusal
 * @typedef {ReturnType<typeof pickerFor>} Picker
 */

/**
 * @param {Pick<Surface, "oneTap" | "repicks">} manners
 * @param {object} board
 * @param {() => Route[]} board.routes
 * @param {() => void} board.redraw
 * @param {(moves: number[]) => void} board.choose Gets the moves that a whole route may mean.
 * @param {(refusal: Refusal) => void} board.refuse
 */
export function pickerFor({ oneTap, repicks }, { routes, redraw, choose, refuse }) {
  /** @type {string[]} */
  let held = [];
  let hasLifted = false;
  /** @type {string | undefined} Where one tap has just sent a piece, which a reader may tap too. */
  let landing;

  /** @param {string[]} picks */
  const startedBy = (picks) =>
    routes().filter(({ spots }) => picks.every((pick) => spots.slice(0, -1).includes(pick)));

  /** @type {(picks: string[], last: string) => Route[]} */
  const completedBy = (picks, last) =>
    startedBy(picks).filter(
      ({ spots }) => spots.length === picks.length + 1 && spots.at(-1) === last,
    );

  /** @param {string[]} picks */
  function hold(picks) {
    held = picks;
    redraw();
  }

  /** @param {Route[]} whole */
  function make(whole) {
    hold([]);
    choose(whole.map(({ move }) => move));
  }

  /** @param {Refusal} refusal */
  function drop(refusal) {
    hold([]);
    refuse(refusal);
  }

  /** @param {string} spot Picked just now, and let go where it was. */
  function tapPicked(spot) {
    const [started, taps] = [startedBy(held), held.length === 1 ? completedBy([], spot) : []];
    if (taps.length && started.every(({ move }) => taps.some((tap) => tap.move === move)))
      make(taps);
    else if (oneTap && started.length === 1) {
      landing = started[0].spots.at(-1);
      make(started);
    }
  }

  /** @param {string} spot Held already. A second tap makes its own move, or puts it down. */
  function tapHeld(spot) {
    const taps = held.length === 1 ? completedBy([], spot) : [];
    if (taps.length) make(taps);
    else hold(held.filter((other) => other !== spot));
  }

  /** @type {(spot: string, wasLanding: boolean) => void} */
  function finishAt(spot, wasLanding) {
    const whole = completedBy(held, spot);
    const isEnd = () => routes().some(({ spots }) => spots.at(-1) === spot);
    if (whole.length) make(whole);
    else if (held.length) drop("illegal");
    else if (!wasLanding) drop((oneTap || repicks) && isEnd() ? "unpicked" : "unmovable");
  }

  return {
    get held() {
      return held;
    },

    /** The spots that would finish a move. */
    get open() {
      if (!held.length) return [];
      const ready = startedBy(held).filter(({ spots }) => spots.length === held.length + 1);
      return ready.flatMap(({ spots }) => spots.slice(-1));
    },

    putDown: () => hold([]),

    /** @param {string} spot */
    press(spot) {
      const isFree = !held.includes(spot) && !(held.length && completedBy(held, spot).length);
      const choices = isFree ? [[...held, spot], ...(repicks ? [[spot]] : [])] : [];
      const picks = choices.find((each) => startedBy(each).length);
      hasLifted = Boolean(picks);
      if (picks) hold(picks);
    },

    /**
     * @param {string} from The spot that was pressed.
     * @param {string | undefined} spot The one under the pointer now.
     */
    release(from, spot) {
      const [wasCarrying, wasLanding] = [held.includes(from), spot === landing];
      landing = undefined;
      if (spot === from && wasCarrying) (hasLifted ? tapPicked : tapHeld)(spot);
      else if (spot === undefined) wasCarrying && drop("missed");
      else if (spot === from || wasCarrying) finishAt(spot, wasLanding);
      else if (!held.length && !routes().some(({ spots }) => spots.includes(from)))
        drop("unmovable");
    },
  };
}
