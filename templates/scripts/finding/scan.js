// A plain search, which needs no index. It answers the keys that come while that is being built.

import { fieldsOf, matchOf, namedFirst } from "./matches.js";
import { NUMBER, wordsAsked } from "./words.js";

/**
 * Finds the texts in which each typed word starts a word, those with one in the title first.
 * @param {import("./matches.js").Text[]} texts
 * @param {string} typed
 */
export function scan(texts, typed) {
  const words = wordsAsked(typed);
  const patterns = words.map(
    (word) => new RegExp(`(?<![\\p{L}\\p{N}])${word}${NUMBER.test(word) ? "(?!\\d)" : ""}`, "iu"),
  );
  const hasAny = (/** @type {string} */ text) => patterns.some((pattern) => pattern.test(text));
  const found = texts.filter((text) => {
    const fields = Object.values(fieldsOf(text));
    return patterns.every((pattern) => fields.some((field) => pattern.test(field)));
  });
  const byTitle = found.filter(([, title]) => hasAny(title));
  const matches = [...new Set([...byTitle, ...found])].map((text) => matchOf(text, hasAny));
  return words.length ? namedFirst(matches, words) : [];
}
