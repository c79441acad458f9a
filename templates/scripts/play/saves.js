// A game in the browser's storage, under `<slug>:<case's key>`.

/**
 * Gives what is saved of a move. It outlives a change of the solver.
 * @param {RawStep} move
 */
export const signatureOf = (move) => JSON.stringify(move);

/** @param {string | null} json */
function parsed(json) {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return undefined;
  }
}

/** @type {(name: string) => SavedGame & {others: SavedGame[]}} */
export function savedGame(name) {
  const saved = parsed(Cocco.saved("game", name));
  if (!Array.isArray(saved?.moves)) return { moves: [], made: 0, others: [] };
  const made = Math.max(0, Math.trunc(saved.made) || 0);
  return { ...saved, made, others: Array.isArray(saved.others) ? saved.others : [] };
}

/** @type {(name: string, game: SavedGame) => void} */
export function saveGame(name, game) {
  Cocco.save("game", name, JSON.stringify({ ...game, time: Date.now() }));
}

/**
 * Gives a saved game's moves, up to the first that is damaged.
 * @type {(game: SavedGame) => RawStep[]}
 */
export function movesOf({ moves }) {
  const steps = moves.map(parsed);
  const damaged = steps.findIndex((step) => !(step?.kind && step.fields));
  return damaged < 0 ? steps : steps.slice(0, damaged);
}

/**
 * Keeps what the board shows, so that a later visit can show it before any rules have loaded.
 * @type {(name: string, stamp: string, turns: Turn[], made: number) => void}
 */
export function keepShown(name, stamp, turns, made) {
  const slim = turns.map((turn, index) =>
    index === made - 1 ? turn : { ...turn, view: undefined },
  );
  Cocco.save("shown", name, JSON.stringify({ stamp, made, turns: slim }));
}

/**
 * Gives the turns that were kept, if they are those of this game under today's rules.
 * @type {(name: string, stamp: string, game: SavedGame) => Turn[] | undefined}
 */
export function shownTurns(name, stamp, { moves, made }) {
  /** @type {{stamp: string, made: number, turns: Turn[]} | undefined} */
  const shown = parsed(Cocco.saved("shown", name));
  if (shown?.stamp !== stamp || shown.made !== made) return undefined;
  const isSame = shown.turns.map(({ move }) => signatureOf(move)).join() === moves.join();
  return isSame ? shown.turns : undefined;
}
