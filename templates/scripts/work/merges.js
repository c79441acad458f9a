// How two saves under one key become one, for the kinds that can hold both.

import { mergeAnswers } from "./saved-answers.js";
import { mergeGames } from "./game-merges.js";

/** @type {Map<string, (own: string | null, other: string) => string | null>} */
export const MERGES = new Map([
  ["answer", mergeAnswers],
  ["game", mergeGames],
]);
