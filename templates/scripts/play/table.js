// The part of the board where a game is seen and touched: its picture, and its moves as buttons.

import { watchKeys } from "../grid/keys.js";
import { watchMenu } from "../grid/menu.js";
import { gridSurface } from "../grid/surface.js";
import { find, partsOf } from "../shared/dom.js";
import { watchDoubleTaps } from "./double-taps.js";
import { figureSurface } from "./figure-surface.js";
import { watchGestures } from "./gestures.js";
import { moveListOf } from "./move-list.js";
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
  const list = moveListOf(board, cases);
  const taps = watchDoubleTaps(board);
  /** @type {Set<{session: Session, signature: string, spots: string[]}>} Moves not made yet. */
  const asked = new Set();
  const waiting = () => [...asked].filter((move) => move.session === session());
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

  /** @type {(index: number) => string[][]} */
  const routesOf = (index) =>
    routes().flatMap(({ move, spots }) => (move === index ? [spots] : []));

  /** @type {(moves: number[]) => string[]} The first route of these moves, which all share it. */
  const spotsOf = (moves) => moves.slice(0, 1).flatMap(routesOf)[0] ?? [];

  function drawPosition() {
    const marks = {
      held: offered.length ? spotsOf(offered) : picker.held,
      open: picker.open,
      advised: advised.flatMap(routesOf).flat(),
      waiting: waiting().flatMap(({ spots }) => spots),
    };
    surface?.show(moment(), marks, session().view.grid);
  }

  /** Lists the moves as buttons. Those made on a grid's cells show only when they are offered. */
  function listMoves() {
    const listed = session().moves.map((move, index) => ({
      move,
      isAdvised: advised.includes(index),
      make: () => taps.isEcho() || make(index),
    }));
    const spot = isGrid && spotsOf(offered).at(-1);
    const onCells = new Set(isGrid ? routes().map(({ move }) => move) : []);
    const choices = offered.map((index) => listed[index]);
    if (spot) list.showBeside(choices, spot);
    else list.showBelow(listed.filter((_, index) => !onCells.has(index)));
  }

  /** @param {number} index Among the session's moves. */
  async function make(index) {
    const move = session().view.moves[index];
    const wish = { session: session(), signature: signatureOf(move), spots: spotsOf([index]) };
    taps.noteMove();
    if (waiting().some(({ signature }) => signature === wish.signature)) return; // a second tap
    asked.add(wish);
    picker.putDown();
    await play(move).finally(() => asked.delete(wish));
    drawPosition();
  }

  const picker = pickerFor(surface ?? {}, {
    routes,
    // While a move is on its way, the board is behind, and can't judge the next.
    refuse: (refusal) => waiting().length || refuse(refusal),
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
      onPick();
      drawPosition();
      listMoves();
      if (!isGrid) onChoice();
    },
  });

  board.classList.toggle("drawn", Boolean(surface));
  board.classList.toggle("touchable", isGrid || Boolean(surface && figure.spots));
  if (surface && (isGrid || figure.spots)) watchGestures(surface, picker, taps.isEcho);
  if (surface?.element instanceof HTMLElement) watchKeys(surface.element, picker);
  if (isGrid) watchMenu(part("moves"), picker.putDown);

  return {
    /** @param {RawStep | null} [advice] A move to point out. */
    show(advice) {
      const { moves } = session().view;
      advised = advice ? [moves.map(signatureOf).indexOf(signatureOf(advice))] : [];
      offered = [];
      part("where").textContent = cases.sayPosition(session().position);
      picker.putDown();
      listMoves();
    },

    focus: list.focus,
  };
}
