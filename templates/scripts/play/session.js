// A game in progress: its moves, undo and redo, and saving. Only its backend knows the rules.

import { costOf } from "./costs.js";
import { keepShown, movesOf, savedGame, saveGame, shownTurns, signatureOf } from "./saves.js";
import { Trouble } from "./trouble.js";

const TOLERANCE = 1e-9;

export class Session {
  #cases;
  #backend;
  /** @type {Turn[]} The moves made, and after them those that were undone. */
  #turns = [];
  #made = 0;
  /** @type {SavedGame[]} */
  #others = [];
  /** @type {SavedGame | undefined} A saved game that the backend has yet to play through. */
  #unplayed;
  /** @type {Promise<unknown>} Changes are made in turn, in the order that they were asked for. */
  #changes = Promise.resolve();
  /** @type {string | null} What storage held when this session last read or wrote it. */
  #stored = null;
  /** How many times another page has replaced the game. A change is meant for one of them. */
  #edition = 0;
  isCalledImpossible = false;

  /**
   * Picks up what this or another page has saved.
   * @param {PlayedCase} played
   * @param {Cases} cases
   * @param {Backend} backend
   */
  constructor(played, cases, backend) {
    this.case = played;
    this.name = `${cases.slug}:${played.key}`;
    this.#cases = cases;
    this.#backend = backend;
    this.#restore();
  }

  /** Picks up what has been saved elsewhere meanwhile. Changes that were waiting are dropped. */
  refresh() {
    if (Cocco.saved("game", this.name) === this.#stored) return;
    this.#edition += 1;
    this.#restore();
  }

  /** @param {number} edition */
  #isStill(edition) {
    this.refresh();
    return edition === this.#edition;
  }

  #restore() {
    this.#stored = Cocco.saved("game", this.name);
    const { others, ...game } = savedGame(this.name);
    this.#others = others;
    this.isCalledImpossible = Boolean(game.isCalledImpossible) && this.isImpossible;
    this.#unplayed = movesOf(game).length ? game : undefined;
    this.#turns = shownTurns(this.name, this.case.game.stamp, game) ?? [];
    this.#made = Math.min(game.made, this.#turns.length);
  }

  /** @returns {SavedGame} */
  get #saved() {
    const moves = this.#turns.map(({ move }) => signatureOf(move));
    const isCalledImpossible = this.isCalledImpossible || undefined;
    return { ...(this.#unplayed ?? { moves, made: this.#made }), isCalledImpossible };
  }

  /** Whether there is a saved game that can't be shown until the backend has played it through. */
  get isBehind() {
    return Boolean(this.#unplayed) && !this.#turns.length;
  }

  async #playThrough() {
    const [game, edition] = [this.#unplayed, this.#edition];
    if (!game) return;
    try {
      const turns = await this.#backend.turns(this.case, movesOf(game), 0);
      if (!this.#isStill(edition)) return;
      this.#turns = turns;
    } catch (error) {
      const isUnloaded = error instanceof Trouble && error.status === "unloaded";
      if (isUnloaded || !this.#isStill(edition)) throw error;
      // The rules fail on it. It is kept aside, so that a new game can start.
      [this.#others, this.#turns] = [[...this.#others, game], []];
      [this.#unplayed, this.#made] = [undefined, 0];
      throw error;
    }
    [this.#unplayed, this.#made] = [undefined, Math.min(game.made, this.#turns.length)];
    keepShown(this.name, this.case.game.stamp, this.#turns, this.#made);
  }

  /** @param {() => unknown} change */
  #inTurn(change) {
    const edition = this.#edition;
    const done = this.#changes
      .then(() => this.#playThrough())
      .then(() => this.#isStill(edition) && change());
    this.#changes = done.catch(() => {});
    return done;
  }

  #save() {
    saveGame(this.name, { ...this.#saved, others: this.#others });
    this.#stored = Cocco.saved("game", this.name);
  }

  /** @param {number} made How many of the moves are to stand. */
  #standAt(made) {
    this.#made = Math.max(0, Math.min(made, this.#turns.length));
    this.isCalledImpossible = false;
    this.#save();
    keepShown(this.name, this.case.game.stamp, this.#turns, this.#made);
  }

  catchUp = () => this.#inTurn(() => {});
  undo = () => this.#inTurn(() => this.#standAt(this.#made - 1));
  redo = () => this.#inTurn(() => this.#standAt(this.#made + 1));
  restart = () => this.#inTurn(() => this.#standAt(0));

  /**
   * Makes a move, if it is still legal when its turn comes.
   * @param {RawStep} move
   */
  play(move) {
    const [wasMeantForTheStart, edition] = [this.isBehind, this.#edition];
    return this.#inTurn(async () => {
      if (wasMeantForTheStart && this.#made) return;
      const [turn] = await this.#backend.turns(this.case, [...this.#movesMade, move], this.#made);
      if (!turn || !this.#isStill(edition)) return;
      this.#turns = [...this.#turns.slice(0, this.#made), turn];
      this.#standAt(this.#turns.length);
    });
  }

  /** Takes up the next of the other games, and keeps this one among them. */
  switchToOther = () =>
    this.#inTurn(() => {
      const own = this.#turns.length ? [this.#saved] : [];
      const [next, ...others] = [...this.#others, ...own];
      saveGame(this.name, { ...next, others });
      this.#restore();
      return this.#playThrough();
    });

  /** Notes that the reader has found this case to have no solution. It waits for no rules. */
  callImpossible() {
    this.refresh();
    this.isCalledImpossible = true;
    this.#save();
  }

  advice = () => this.#backend.advice(this.case, this.#movesMade);

  get #movesMade() {
    return this.#turns.slice(0, this.#made).map(({ move }) => move);
  }

  /** A name for the position as it stands: the case, and the moves that lead to it. */
  get line() {
    return JSON.stringify([this.name, this.#movesMade]);
  }

  get view() {
    return this.#turns[this.#made - 1]?.view ?? this.case.game.opening;
  }

  get position() {
    return this.#cases.decode(this.view.position);
  }

  get moves() {
    return this.view.moves.map(this.#cases.stepOf);
  }

  get made() {
    return this.#made;
  }

  /** Each move made, with the reply to it if it had one. */
  get turns() {
    const made = this.#turns.slice(0, this.#made);
    return made.map(({ move, reply }) => (reply ? [move, reply] : [move]).map(this.#cases.stepOf));
  }

  get canRedo() {
    return this.#made < this.#turns.length;
  }

  get hasOthers() {
    return this.#others.length > 0;
  }

  get cost() {
    return costOf(this.#movesMade.map(this.#cases.stepOf), this.#cases);
  }

  get isImpossible() {
    return this.case.game.isSolvable === false;
  }

  get isWon() {
    return this.view.isGoal;
  }

  get isBest() {
    return Number(this.cost) <= (this.case.game.least ?? Infinity) * (1 + TOLERANCE);
  }

  /** Whether the case is solved. Where the answer is the least cost, only a best win does that. */
  get isSolved() {
    const { answer, game } = this.case;
    const [least, isNumber] = [game.least ?? NaN, !["boolean", "string"].includes(typeof answer)];
    const asksForLeast = isNumber && Math.abs(Number(answer) - least) <= least * TOLERANCE;
    return this.isCalledImpossible || (this.isWon && (this.isBest || !asksForLeast));
  }
}
