// Joins two saves of one game, as from two browsers.

/**
 * Merges the saves. The newer stands, or else the first; the `others` are kept for the reader to switch to.
 * @param {(string | null)[]} saves As JSON.
 * @returns {string | null}
 */
export function mergeGames(...saves) {
  /** @type {(json: string | null) => SavedGame[]} */
  function gamesIn(json) {
    try {
      const { others = [], ...current } = JSON.parse(json ?? "");
      return [current, ...others].filter((game) => Array.isArray(game?.moves));
    } catch {
      return [];
    }
  }
  /** @type {(longer: SavedGame, shorter: SavedGame) => boolean} */
  const holds = (longer, shorter) => shorter.moves.every((move, i) => longer.moves[i] === move);

  const all = saves.flatMap(gamesIn).sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
  const [newest, ...others] = all.filter((game, i) => !all.slice(0, i).some((g) => holds(g, game)));
  return newest ? JSON.stringify({ ...newest, others }) : null;
}
