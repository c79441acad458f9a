// The types that several parts share, and that figures use. This is no module, so they are global.

/**
 * @typedef {object} PuzzleData
 * @property {string} slug
 * @property {Question[]} questions Those that its file asks.
 * @property {Record<string, string>} words The messages that have the slug as their context.
 * @property {RawCase[]} cases
 * @property {string} featured The key of the story's own case.
 * @property {Challenge[]} challenges One for each language that the puzzle offers.
 * @property {Record<string, string>[]} twins Each name of the starters, by language.
 */

/**
 * @typedef {{kind: string, fields: Record<string, any>}} RawStep
 * @typedef {object} RawCase
 * @property {string} key
 * @property {number | null} n
 * @property {Record<string, any>} arguments
 * @property {any} answer
 * @property {Question} question
 * @property {RawStep[]} trace
 * @property {any[]} [positions]
 * @property {number[]} [halfway]
 * @property {Grid[]} [grids]
 * @property {Game} [game]
 *
 * @typedef {Record<string, any> & {kind: string, fields: Record<string, any>}} Step
 *   The name of the solver's dataclass, and its fields.
 * @typedef {object} Case
 * @property {any} n Its argument if it is one whole number, and else null.
 * @property {string} key
 * @property {Record<string, any>} args
 * @property {any} answer
 * @property {Question} question
 * @property {Step[]} steps
 * @property {any[]} positions With rules: the first, then the one after each step.
 * @property {number[]} halfway The steps that have no position until their reply.
 * @property {Grid[]} grids One for each position, if the solver draws them.
 * @property {Game | undefined} game If it is played.
 */

/**
 * @typedef {object} Shape
 * @property {string} key Shapes with the same key in two steps are one thing, which glides.
 * @property {string} tag
 * @property {number} x
 * @property {number} y
 * @property {Record<string, string | number>} attributes
 * @property {string} [text]
 * @property {[number, number]} [from] Where a new shape comes from.
 * @property {boolean} [dragged] On the board, it follows the pointer.
 *
 * @typedef {Case & {index: number, done: Step[], step: Step | undefined, position: any, held: string[]}} Moment
 *   `index` steps are `done`, and `step` is the last of them. On the board, spots may be `held`.
 * @typedef {{height: number, shapes: Shape[]}} Picture It is 400 wide.
 * @typedef {{lines: string[], works: boolean}} Replay
 *
 * @typedef {object} Figure
 * @property {(moment: Moment) => Picture | undefined} [draw]
 * @property {(n: number, guess: bigint, steps: Step[]) => Replay} [replay] Plays a guess out, by the rules.
 * @property {(move: Step, moment: Moment) => unknown[]} [spots] Those to tap for a move: any, then the last.
 * @property {boolean} [oneTap] A tap is enough on a spot that starts only one move.
 */

/** @typedef {Record<string, string | number | bigint>} Values */
/** @typedef {"code" | "edited" | "earlier" | "passed" | "solved" | "game" | "shown" | "answer" | "choice"} Saved */

/**
 * @typedef {object} Challenge As `model/challenge.py` describes it.
 * @property {"js" | "py"} language
 * @property {string} starter
 * @property {[string, string]} around
 * @property {Record<string, string>} hooks
 * @property {string[]} asked
 * @property {(string | null)[]} tests
 * @property {number[]} scripted
 * @property {string} function
 * @property {[string, any][]} cases Each one's arguments as source, and its answer.
 * @property {Story} story
 *
 * @typedef {{call: string, answers: string[]}} Story The call for its case, and what answers it.
 */

/** @typedef {"hints" | "cases"} Round */
/** @typedef {(name: string) => HTMLElement} Parts Finds a part by its `data-` attribute. */
/** @typedef {ReturnType<typeof import("./cases/cases.js").casesOf>} Cases */
/** @typedef {ReturnType<typeof import("./page/place.js").placeIn>} Place */
