// What the board says of a game.

import { cellsOf } from "../cases/values.js";
import { Trouble } from "./trouble.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {[words: string, look: string]} Remark */

/**
 * Gives one of the puzzle's messages about how the game stands.
 * @type {(key: string, session: Session, cases: Cases) => string}
 */
const own = (key, { position, cost }, cases) => cases.sayPosition(position, key, { cost });

/** @type {(session: Session, cases: Cases) => string} */
export function countOf(session, cases) {
  const { made, cost } = session;
  const opening = session.case.game.opening.moves;
  const hasCosts = opening.some(({ fields }) => "cost" in fields) || Number(cost) !== made;
  const usual = hasCosts
    ? Cocco.t("Cost: %(cost)s", { cost: cases.write(cost) })
    : Cocco.t("Moves: %(count)s", { count: made });
  return own("play.cost", session, cases) || usual;
}

/** @type {(session: Session, cases: Cases) => Remark} */
function winOf(session, cases) {
  const won = own("play.won", session, cases);
  if (session.case.game.least === null) return [won || Cocco.t("Solved. Well done!"), "pass"];
  if (session.isBest) {
    const best = own("play.best", session, cases);
    return [best || Cocco.t("Solved, and it can't be done better!"), "pass"];
  }
  const usual = session.isSolved
    ? Cocco.t("Solved! It can be done better, though. Another go?")
    : Cocco.t("You got there! It can be done better, though: find the best way to solve it.");
  return [won || usual, "near"];
}

/**
 * Gives the remark on a game that is over.
 * @type {(session: Session, cases: Cases) => Remark | undefined}
 */
export function endingOf(session, cases) {
  if (session.isCalledImpossible) {
    return [cases.say("play.impossible") || Cocco.t("Right: this case has no solution."), "pass"];
  }
  if (session.isWon) return winOf(session, cases);
  if (session.view.moves.length) return undefined;
  const lost = own("play.lost", session, cases);
  return [lost || Cocco.t("No move is left. Undo, or start again."), "fail"];
}

/**
 * Gives the puzzle's words before the first move, or else says how its grid is played.
 * @type {(session: Session, cases: Cases) => string}
 */
function openingWords(session, { say }) {
  const named = session.view.grid ? session.moves.flatMap(cellsOf).map(([name]) => name) : [];
  const drag =
    named.includes("source") && Cocco.t("Drag a piece, or tap it and then its new place.");
  return (
    say("play.goal") || drag || (named.includes("at") ? Cocco.t("Tap the board to play.") : "")
  );
}

/**
 * Tells how a game stands: its last turn, or other news, and then any ending.
 * @type {(session: Session, cases: Cases, news?: string) => Remark}
 */
export function reportOn(session, cases, news) {
  const last = session.isCalledImpossible ? [] : (session.turns.at(-1) ?? []);
  const told = news ?? last.map((step) => cases.sayStep(step, "caption")).join(" ");
  const [end, look] = endingOf(session, cases) ?? [
    session.made ? "" : openingWords(session, cases),
    "",
  ];
  return [[told, end].filter(Boolean).join("\n"), look];
}

/** @type {(advice: Advice, session: Session, cases: Cases) => string} */
export function adviceOn({ move, back }, session, { sayStep, stepOf }) {
  if (move) {
    const values = { move: sayStep(stepOf(move), "label").replace(/\.$/, "") };
    return session.case.game.isLive
      ? Cocco.t("A good move from here is “%(move)s”.", values)
      : Cocco.t("A best move from here is “%(move)s”.", values);
  }
  if (session.isImpossible || !session.made) {
    return Cocco.t("No way leads to the goal, not even from the start.");
  }
  if (back === undefined) return Cocco.t("This is a dead end. Undo a move or more, and ask again.");
  if (back === 1) return Cocco.t("This is a dead end. Undo your last move.");
  return Cocco.t("This is a dead end. Moves to undo: %(count)s.", { count: back });
}

/**
 * Says why a touch made no move.
 * @type {(refusal: import("./picking.js").Refusal, cases: Cases) => string}
 */
export function reasonFor(refusal, { say }) {
  if (refusal === "illegal")
    return say("play.illegal") || Cocco.t("The rules don't allow that move.");
  if (refusal === "missed") return Cocco.t("It can't go there. Tap it to see where it may go.");
  if (refusal === "unpicked") return Cocco.t("First choose what is to go there.");
  return say("play.unmovable") || Cocco.t("No move starts there just now.");
}

/**
 * Says why the rules gave no answer. Any other error is thrown on.
 * @type {(error: unknown, wasHint?: boolean) => string}
 */
export function excuseFor(error, wasHint) {
  if (!(error instanceof Trouble)) throw error;
  if (error.status === "unloaded") return Cocco.loadFailure();
  if (wasHint) return Cocco.t("No nudge could be found from here. You can play on.");
  return error.status === "timeout"
    ? Cocco.t("The puzzle's rules took too long over that. Your game is kept: try another move.")
    : Cocco.t("The puzzle's rules went wrong there. Your game is kept: try another move.");
}
