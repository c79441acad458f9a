// The backend of a live game: the solver's own rules, in the Python sandbox.

import { createRunner, SECONDS } from "../coding/runner.js";
import { loadOrTrouble, Trouble } from "./trouble.js";

const LOAD_SECONDS = 30;
const HINT_SECONDS = 30;
const SECONDS_PER_MOVE = 0.1; // more, for a saved game that is played through again

/** @typedef {(stage: "loading" | "starting" | "running" | "done") => void} OnStage */

/**
 * Makes a sandbox that loads the rules when it is first asked, and again after it is killed.
 * @type {(slug: string, onStage: OnStage) => (request: LiveRequest, seconds: number) => Promise<any>}
 */
function sandboxFor(slug, onStage) {
  const runner = createRunner();
  let hasRules = false;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @type {(game: LiveRequest, seconds: number, onStage?: OnStage) => Promise<any>} */
  async function run(game, seconds, onStage) {
    const result = await runner.run({ language: "py", game, seconds }, () => {}, onStage);
    if (result.spent || !["pass", "fail"].includes(result.status)) hasRules = false;
    if (result.traceback) console.warn(result.traceback); // for the solver's author
    if (result.status !== "pass") throw new Trouble(result.status);
    return result.value;
  }

  /** @param {LiveRequest} request Its case is set up too. */
  async function loadRules({ case: key, opening }) {
    onStage("loading");
    try {
      const rules = await loadOrTrouble(slug, "live");
      await run({ case: key, opening, moves: [], known: 0, rules }, LOAD_SECONDS, onStage);
      hasRules = true;
    } finally {
      onStage("done");
    }
  }

  return (request, seconds) => {
    const asked = queue.then(async () => {
      if (!hasRules) await loadRules(request);
      return run(request, seconds);
    });
    queue = asked.catch(() => {});
    return asked;
  };
}

/** @type {(played: PlayedCase, moves: RawStep[]) => LiveRequest} */
const requestOf = ({ key, game }, moves) => ({ case: key, opening: game.opening, moves });

/** @type {(slug: string, onStage: OnStage) => Backend} */
export function liveBackend(slug, onStage) {
  // Nothing can interrupt Python, so hints have a sandbox of their own, and a slow one stops no move.
  const [askRules, askCoach] = [sandboxFor(slug, onStage), sandboxFor(slug, () => {})];

  /** @type {Backend["turns"]} */
  const turns = (played, moves, known) =>
    askRules(
      { ...requestOf(played, moves), known },
      SECONDS + SECONDS_PER_MOVE * (moves.length - known),
    );

  return {
    prepare: (played) => turns(played, [], 0),
    turns,
    advice: async (played, moves) => ({
      move: await askCoach({ ...requestOf(played, moves), isHint: true }, HINT_SECONDS),
    }),
  };
}
