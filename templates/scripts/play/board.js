// The board: shows a game, takes the reader's moves, and coaches.

import { draw } from "../cases/stage.js";
import { element, find, partsOf } from "../shared/dom.js";
import { adviceOn, countOf, endingOf } from "./coach.js";
import { Game } from "./game.js";
import { watchGestures } from "./gestures.js";

/**
 * @param {HTMLElement} board
 * @param {{cases: Cases, figure: Figure}} data
 */
export function mount(board, { cases, figure }) {
  const { say, sayStep, sayPosition } = cases;
  const part = partsOf(board);
  const stage = figure.draw && find("[data-board-stage]", SVGSVGElement, board);
  /** @type {Game} */
  let game;
  /** @type {string[]} */
  let held = [];

  /** @returns {Moment} */
  function moment() {
    const done = game.turns.flat();
    const { position } = game;
    return {
      ...game.case,
      steps: done,
      index: done.length,
      done,
      step: done.at(-1),
      position,
      held,
    };
  }

  function spotsOfMoves() {
    const now = moment();
    return game.moves.map((move) => (figure.spots?.(move, now) ?? []).map(String));
  }

  /** @param {string[]} [advised] Spots to point out. */
  function drawPosition(advised = []) {
    part("where").textContent = sayPosition(game.position);
    if (!figure.draw || !stage) return;
    draw(stage, figure.draw(moment()));
    for (const node of stage.querySelectorAll("[data-spot]")) {
      const name = node.getAttribute("data-spot") ?? "";
      node.classList.toggle("held", held.includes(name));
      node.classList.toggle("advised", advised.includes(name));
    }
  }

  function listMoves() {
    const list = part("moves");
    const focused = [...list.children].findIndex((button) => button === document.activeElement);
    const buttons = game.moves.map((move, index) =>
      element("button", { type: "button", onclick: () => play(index) }, sayStep(move, "label")),
    );
    list.replaceChildren(...buttons);
    const onward = part("onward").hidden ? part("undo") : part("onward");
    if (focused >= 0) (buttons[focused] ?? buttons.at(-1) ?? onward).focus();
  }

  /** @type {(words: string, look?: string) => void} */
  function tell(words, look = "") {
    Object.assign(part("status"), { textContent: words, className: `coach ${look}` });
  }

  const nextCase = () => cases.all.slice(cases.all.indexOf(game.case) + 1).find((c) => c.opening);

  /** @param {string} [news] What has just happened. */
  function show(news = "") {
    held = [];
    const { made } = game;
    part("count").textContent = countOf(game, cases);
    // Not `disabled`, which would drop the keyboard's focus.
    part("undo").ariaDisabled = part("restart").ariaDisabled = String(!made);
    part("redo").ariaDisabled = String(!game.canRedo);
    part("nudge").ariaDisabled = String(game.isWon);
    part("other-game").hidden = !game.hasOthers;
    part("onward").hidden = !(game.isWon && nextCase());
    drawPosition();
    listMoves();
    const [end, look] = endingOf(game, cases) ?? [made ? "" : say("play.goal"), ""];
    tell([news, end].filter(Boolean).join("\n"), look);
  }

  const lastTurn = () => (game.turns.at(-1) ?? []).map((s) => sayStep(s, "caption")).join(" ");

  /**
   * Acts once the game has loaded, unless the reader has moved on meanwhile.
   * @param {(loaded: Game) => void} action
   */
  async function whenLoaded(action) {
    const [asked, made] = [game, game.made];
    try {
      await asked.load();
    } catch {
      return tell(Cocco.loadFailure(), "fail");
    }
    if (asked === game && made === game.made) action(asked);
  }

  /** @param {number} index */
  const play = (index) =>
    whenLoaded((loaded) => {
      loaded.play(index);
      if (loaded.isSolved) cases.markSolved();
      show(lastTurn());
    });

  function nudge() {
    const { move } = game.advice;
    held = [];
    drawPosition(move === null ? [] : spotsOfMoves()[move]);
    const button = move !== null && part("moves").children[move];
    if (button instanceof HTMLElement) {
      button.classList.add("advised");
      part("moves").scrollTop = button.offsetTop;
    }
    tell(adviceOn(game, cases), "near");
  }

  /** @type {(name: string, action: () => void) => void} */
  function onPress(name, action) {
    part(name).onclick = () => part(name).ariaDisabled !== "true" && action();
  }

  /** @type {(made: number, news: () => string) => void} */
  function goTo(made, news) {
    game.goTo(made);
    show(news());
  }

  onPress("undo", () => goTo(game.made - 1, () => Cocco.t("Move undone.")));
  onPress("redo", () => goTo(game.made + 1, lastTurn));
  onPress("restart", () => goTo(0, () => ""));
  onPress("other-game", () => game.switchToOther().then(() => show()));
  onPress("nudge", () => whenLoaded(nudge));
  onPress("onward", () => {
    cases.choose(nextCase());
    part("moves").querySelector("button")?.focus({ preventScroll: true });
  });

  /** @param {Case} chosen */
  async function open(chosen) {
    const opened = (game = new Game(chosen, cases));
    part("game").hidden = !chosen.opening;
    part("too-large").hidden = Boolean(chosen.opening);
    if (!chosen.opening) return;
    show();
    await opened.restore().catch(() => {}); // the next move reports a failure to load
    if (opened === game && (opened.made || opened.canRedo || opened.isWon || opened.hasOthers))
      show();
  }

  board.classList.toggle("drawn", Boolean(stage));
  if (stage && figure.spots) {
    board.classList.add("touchable");
    watchGestures(stage, {
      oneTap: Boolean(figure.oneTap),
      spotsOfMoves,
      play,
      held: () => held,
      hold(picks) {
        held = picks;
        drawPosition();
      },
      refuse(wasHolding) {
        held = [];
        drawPosition();
        if (endingOf(game, cases)) return;
        const reason = wasHolding
          ? say("play.illegal") || Cocco.t("The rules don't allow that move.")
          : say("play.unmovable") || Cocco.t("No move starts there just now.");
        tell(reason, "near");
      },
    });
  }
  cases.watch(open);
  addEventListener("pageshow", ({ persisted }) => persisted && open(game.case));
  addEventListener(
    "storage",
    ({ key }) => [null, `cocco:game:${game.name}`].includes(key) && open(game.case),
  );
}
