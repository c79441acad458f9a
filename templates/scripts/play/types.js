// The types of a game. This is no module, so they are global.

/**
 * @typedef {any[][]} Grid Each cell is its content as the build encodes it, or that and its look.
 *
 * @typedef {object} View All that a page needs of one position.
 * @property {any} position As the build encodes it.
 * @property {RawStep[]} moves
 * @property {boolean} isGoal
 * @property {Grid} [grid]
 *
 * @typedef {object} Game What a page knows of a case's game before it loads anything.
 * @property {View} opening
 * @property {number | null} least The cost of a best win, unless every win is as good.
 * @property {boolean | null} isSolvable Null if the build could not tell.
 * @property {boolean} isLive
 * @property {string} stamp It changes when the rules do.
 *
 * @typedef {Case & {game: Game}} PlayedCase
 * @typedef {{move: RawStep, reply?: RawStep, view?: View}} Turn With the view that follows it.
 *
 * @typedef {object} Advice
 * @property {RawStep | null} move Null at a dead end.
 * @property {number} [back] There, how many moves ago the goal was last in reach, if that is known.
 *
 * @typedef {object} Backend Knows the rules, and nothing of any game in progress.
 * @property {(played: PlayedCase) => Promise<unknown>} prepare Loads what a first move needs.
 * @property {(played: PlayedCase, moves: RawStep[], known: number) => Promise<Turn[]>} turns
 *   Gives those after the first `known`, up to the first move that is not legal.
 * @property {(played: PlayedCase, moves: RawStep[]) => Promise<Advice>} advice
 */

/**
 * @typedef {object} SavedGame
 * @property {string[]} moves Each as JSON: those made, and after them those that were undone.
 * @property {number} made
 * @property {boolean} [isCalledImpossible] The reader has rightly said so.
 * @property {number} [time]
 * @property {SavedGame[]} [others] Those that a loaded file has brought, or displaced.
 */

/**
 * @typedef {object} LiveRequest
 * @property {string} case Its key.
 * @property {View} opening The start as the page shows it, which the rules must agree with.
 * @property {RawStep[]} moves
 * @property {number} [known] How many of their turns the page has already.
 * @property {boolean} [isHint] Asks for the advised move, and not for the turns.
 * @property {unknown} [rules] The files to load first.
 *
 * @typedef {{language: "py", game: LiveRequest, seconds: number}} LiveJob
 */

/**
 * @typedef {Record<"held" | "open" | "advised" | "waiting", string[]>} Marks The spots that are
 *   picked, that those may go to, that the coach points at, and whose move is on its way.
 *
 * @typedef {object} Surface What a game is shown and touched on: a grid, or a puzzle's figure.
 * @property {HTMLElement | SVGSVGElement} element
 * @property {(moment: Moment, marks: Marks, grid: Grid | undefined) => void} show
 * @property {(move: Step, moment: Moment) => string[][]} routesOf Each way to make a move: the
 *   spots to pick, then the last.
 * @property {(x: number, y: number) => void} carry Moves what is held along with the pointer.
 * @property {string} spotName The attribute that names a spot.
 * @property {boolean} [oneTap] A tap is enough on a spot that starts only one move.
 * @property {boolean} [repicks] A tap on another piece picks that one instead.
 */
