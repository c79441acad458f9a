// The part of the board where a game is seen and touched: its picture, and its moves as buttons.

import { watchKeys } from "../grid/keys.js";
import { gridSurface } from "../grid/surface.js";
import { element, find, partsOf } from "../shared/dom.js";
import { watchDoubleTaps } from "./double-taps.js";
import { figureSurface } from "./figure-surface.js";
import { watchGestures } from "./gestures.js";
import { pickerFor } from "./picking.js";
import { signatureOf } from "./saves.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * Chooses what the game is drawn on. A puzzle's own figure comes before its grid.
 * @type {(board: HTMLElement, cases: Cases, figure: Figure) => Surface | undefined}
 */
function surfaceOf(board, cases, figure) {
  const stage = find("[data-board-stage]", SVGSVGElement, board);
  if (figure.draw) return figureSurface(stage, figure);
  if (!cases.all[0].grids.length) return undefined;
  const surface = gridSurface(cases);
  board.querySelector(".cells")?.remove(); // it stood in until this script had loaded
  stage.replaceWith(surface.element);
  return surface;
}

/**
 * @param {HTMLElement} board
 * @param {{cases: Cases, figure: Figure}} data
 * @param {object} game
 * @param {() => Session} game.session
 * @param {(move: RawStep) => Promise<unknown>} game.play
 * @param {() => void} game.onPick
 * @param {() => void} game.onChoice Called when a touch may mean several moves.
 * @param {(refusal: import("./picking.js").Refusal) => void} game.refuse
 */
export function tableOf(board, { cases, figure }, { session, play, onPick, onChoice, refuse }) {
  const part = partsOf(board);
  const surface = surfaceOf(board, cases, figure);
  const isGrid = Boolean(surface && !figure.draw);
  const taps = watchDoubleTaps(board);
  /** @type {Map<string, string[]>} The spots of each move that has been asked for, but not made yet. */
  const waiting = new Map();
  /** @type {number[]} The move that the coach advises, if it has been asked. */
  let advised = [];
  /** @type {number[]} The moves that the last touch leaves to choose from. */
  let offered = [];

  /** @returns {Moment} */
  function moment() {
    const { case: played, turns, position } = session();
    const done = turns.flat();
    const { held } = picker;
    return { ...played, steps: done, index: done.length, done, step: done.at(-1), position, held };
  }

  function routes() {
    const now = moment();
    return session().moves.flatMap((step, move) =>
      (surface?.routesOf(step, now) ?? []).map((spots) => ({ move, spots })),
    );
  }

  /** @type {(moves: number[]) => string[]} The first route of these moves, which all share it. */
  const spotsOf = ([first]) =>
    first === undefined ? [] : (routes().find(({ move }) => move === first)?.spots ?? []);

  function drawPosition() {
    const marks = {
      held: offered.length ? spotsOf(offered) : picker.held,
      open: picker.open,
      advised: spotsOf(advised),
      waiting: [...waiting.values()].flat(),
    };
    surface?.show(moment(), marks, session().view.grid);
  }

  /** Lists the moves as buttons, but for those that are made on the grid's cells. */
  function listMoves() {
    const list = part("moves");
    const focused = [...list.children].findIndex((button) => button === document.activeElement);
    const onCells = new Set(isGrid ? routes().map(({ move }) => move) : []);
    const buttons = session().moves.flatMap((move, index) => {
      if (onCells.has(index) && !offered.includes(index)) return [];
      const className = advised.includes(index) ? "advised" : "";
      const onclick = () => taps.isEcho() || make(index);
      return element(
        "button",
        { type: "button", className, onclick },
        cases.sayStep(move, "label"),
      );
    });
    list.replaceChildren(...buttons);
    if (focused >= 0) (buttons[focused] ?? buttons.at(-1) ?? restingPlace()).focus();
  }

  /** Finds where the keyboard's focus goes when there is no button to take it. */
  function restingPlace() {
    const cell = surface?.element.querySelector("[tabindex='0']");
    if (!part("onward").hidden) return part("onward");
    return cell instanceof HTMLElement ? cell : part("undo");
  }

  /** @param {number} index Among the session's moves. */
  async function make(index) {
    const move = session().view.moves[index];
    const signature = signatureOf(move);
    taps.noteMove();
    if (waiting.has(signature)) return; // an impatient second touch
    waiting.set(signature, spotsOf([index]));
    drawPosition();
    await play(move).finally(() => waiting.delete(signature));
    drawPosition();
  }

  const picker = pickerFor(surface ?? {}, {
    routes,
    refuse,
    redraw() {
      if (picker.held.length) onPick();
      const wasOffering = offered.length > 0;
      offered = [];
      drawPosition();
      if (wasOffering) listMoves();
    },
    choose(moves) {
      if (moves.length === 1) return void make(moves[0]);
      offered = moves;
      drawPosition();
      listMoves();
      const choices = part("moves").querySelectorAll("button");
      if (isGrid) choices[0].focus();
      onChoice();
    },
  });

  board.classList.toggle("drawn", Boolean(surface));
  board.classList.toggle("touchable", isGrid || Boolean(surface && figure.spots));
  if (surface && (isGrid || figure.spots)) watchGestures(surface, picker, taps.isEcho);
  if (surface?.element instanceof HTMLElement) watchKeys(surface.element, picker);

  return {
    /** @param {RawStep | null} [advice] A move to point out. */
    show(advice) {
      const { moves } = session().view;
      advised = advice ? [moves.map(signatureOf).indexOf(signatureOf(advice))] : [];
      offered = [];
      part("where").textContent = cases.sayPosition(session().position);
      picker.putDown();
      listMoves();
      const button = part("moves").querySelector(".advised");
      if (button instanceof HTMLElement) part("moves").scrollTop = button.offsetTop;
    },

    focus: () =>
      (part("moves").querySelector("button") ?? restingPlace()).focus({ preventScroll: true }),
  };
}
