// What the board says of a game.

/** @typedef {import("./game.js").Game} Game */

/** @type {(game: Game, cases: Cases) => string} */
export function countOf(game, { say, write }) {
  const { made, exactCost: cost } = game;
  const hasCosts = game.case.opening?.some(({ fields }) => "cost" in fields) || game.cost !== made;
  const usual = hasCosts
    ? Cocco.t("Cost: %(cost)s", { cost: write(cost) })
    : Cocco.t("Moves: %(count)s", { count: made });
  return say("play.cost", { cost }) || usual;
}

/**
 * Gives the words and the look for a game that is over.
 * @type {(game: Game, cases: Cases) => [string, string] | undefined}
 */
export function endingOf(game, { say }) {
  const cost = game.exactCost;
  if (game.isWon && game.isBest) {
    return [say("play.best", { cost }) || Cocco.t("Solved, and it can't be done better!"), "pass"];
  }
  if (game.isWon) {
    const usual = game.isSolved
      ? Cocco.t("Solved! It can be done better, though. Another go?")
      : Cocco.t("You got there! It can be done better, though: find the best way to solve it.");
    return [say("play.won", { cost }) || usual, "near"];
  }
  if (game.moves.length) return undefined;
  return [say("play.lost") || Cocco.t("No move is left. Undo, or start again."), "fail"];
}

/** @type {(game: Game, cases: Cases) => string} */
export function adviceOn(game, { sayStep }) {
  const { move, back } = game.advice;
  if (move !== null) {
    return Cocco.t("A best move from here is “%(move)s”.", {
      move: sayStep(game.moves[move], "label"),
    });
  }
  if (back === null) return Cocco.t("No way leads to the goal, not even from the start.");
  if (back === 1) return Cocco.t("This is a dead end. Undo your last move.");
  return Cocco.t("This is a dead end. Moves to undo: %(count)s.", { count: back });
}
